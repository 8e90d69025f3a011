import type { Budget } from '../odds/layers';
import type { Evidence, Step } from './evidence';
import { holds } from './trial';

const STEPS_PER_SEARCH = 400_000;
/** No person follows more, and a trial of more could overflow the stack. */
const MOST_CLUES = 256;

export type Claim = Pick<Step, 'square' | 'isMine'>;

/** The numbers linked to a square through shared neighbours, the nearest first. */
function linkedClues(evidence: Evidence, square: number): number[] {
  const clues = new Set(evidence.cluesTouching(square));
  for (const clue of clues)
    if (clues.size < MOST_CLUES) for (const other of evidence.overlapping(clue)) clues.add(other);
  return [...clues];
}

/** Drops every number that the proof can do without, the furthest first. */
function trimmed(evidence: Evidence, step: Step, budget: Budget): Step {
  return step.clues.reduceRight((kept, clue) => {
    if (budget.steps < 0) return kept;
    const fewer = { ...kept, clues: kept.clues.filter((other) => other !== clue) };
    return holds(evidence, fewer, budget) ? fewer : kept;
  }, step);
}

/** Some proof from nearby numbers, which need not be the shortest. */
function anyProof(evidence: Evidence, claim: Claim): Step | undefined {
  const budget = { steps: STEPS_PER_SEARCH };
  const linked = linkedClues(evidence, claim.square);
  for (let count = 4; count < 2 * linked.length + 4; count *= 2) {
    const step = { ...claim, clues: linked.slice(0, count), counts: false };
    if (holds(evidence, step, budget)) return trimmed(evidence, step, budget);
  }
  return undefined;
}

/** Tries every linked set of numbers, by size, for a proof of fewer than `limit`. */
function shorterProof(evidence: Evidence, claims: Claim[], limit: number): Step | undefined {
  const budget = { steps: 4 * STEPS_PER_SEARCH };
  let steps = claims.flatMap((claim) =>
    evidence.cluesTouching(claim.square).map((clue) => ({ ...claim, clues: [clue], counts: false })),
  );
  for (let size = 1; size < limit; size++) {
    const longer = new Map<string, Step>();
    for (const step of steps) {
      if (holds(evidence, step, budget)) return step;
      if (budget.steps < 0) return undefined;
      if (size + 1 === limit) continue;
      for (const next of step.clues.flatMap((clue) => evidence.overlapping(clue))) {
        const clues = [...step.clues, next].sort((a, b) => a - b);
        if (!step.clues.includes(next)) longer.set(`${step.square}:${clues.join()}`, { ...step, clues });
      }
    }
    steps = [...longer.values()];
  }
  return undefined;
}

function proofByCounting(evidence: Evidence, claim: Claim): Step {
  // Linked numbers stay together, so that a trial finds its contradictions early.
  const clues = new Set(linkedClues(evidence, claim.square));
  const demands = evidence.demands();
  const whole = { ...claim, counts: true };
  if (demands.length > MOST_CLUES) return { ...whole, clues: demands.map(({ clue }) => clue) };
  for (const { clue, unknown } of demands) {
    if (!clues.has(clue)) for (const other of linkedClues(evidence, unknown[0])) clues.add(other);
  }
  return trimmed(evidence, { ...whole, clues: [...clues] }, { steps: STEPS_PER_SEARCH });
}

function shortest(steps: Step[]): Step {
  return steps.reduce((best, step) => (step.clues.length < best.clues.length ? step : best));
}

/** The proof with the fewest numbers for any of the claims, which must be true. The mine count is the last resort. */
export function proveOneOf(evidence: Evidence, claims: Claim[]): Step {
  const proofs = claims.flatMap((claim) => anyProof(evidence, claim) ?? []);
  if (proofs.length === 0) {
    const safe = claims.filter(({ isMine }) => !isMine);
    return shortest((safe.length > 0 ? safe : claims).map((claim) => proofByCounting(evidence, claim)));
  }
  const best = shortest(proofs);
  const provable = proofs.map(({ square, isMine }) => ({ square, isMine }));
  return shorterProof(evidence, provable, best.clues.length) ?? best;
}
