// Finds the plan of an argument, with the simplest means that will do.
import { distance } from '../../engine/grid';
import { oddsWithoutTotal } from '../odds/probabilities';
import { easiestChain, type Claim } from './chain';
import { bySum } from './counting';
import { settling, squaresOf, type Evidence, type Settled } from './evidence';
import { follow, leadingTo, redo, trimmed, type Part } from './plan';
import { byTeams, simplestInferences } from './simple-steps';
import type { Inference } from './step';
import { findTeams } from './teams';

const STEPS_PER_SEARCH = 25_000;
/** Chains are sought only for this many of the first claims of each kind. */
const MOST_CLAIMS = 16;
const MOST_NESTING = 2;
/** In two teams together. More would not make one picture. */
const MOST_NUMBERS = 6;

export interface Goal {
  /** Certain squares, the preferred first. The plan settles one of them. */
  claims: Claim[];
  /** Certain mines that are worth a chain too, since a claim may then follow simply. */
  steppingStones?: number[];
  /** Among equally simple steps, those near this square come first. */
  near: number;
  /** Of every square. */
  probabilities: Float64Array;
}

function settlesOneOf(claims: Claim[]): (settled: Settled) => boolean {
  const squares = new Set(claims.map(({ square }) => square));
  return (settled) => squaresOf(settled).some((square) => squares.has(square));
}

/** For when single numbers and pairs prove nothing more: the smallest teams, or else the count of mines left. */
function directInferences(evidence: Evidence, { claims, probabilities }: Goal): Inference[] {
  const isMine = (square: number): boolean | undefined =>
    probabilities[square] % 1 === 0 ? probabilities[square] === 1 : undefined;
  const demands = evidence.demands();
  const sums = bySum(evidence, { steps: STEPS_PER_SEARCH });
  for (let size = 3; size <= MOST_NUMBERS; size++) {
    const teams = findTeams(demands, isMine, size).flatMap(
      ({ greater, lesser }) => byTeams(greater, lesser) ?? [],
    );
    if (teams.length === 0) continue;
    const shortcuts = teams.some(({ safe }) => safe.length > 0) ? [] : sums.filter(settlesOneOf(claims));
    return shortcuts.length > 0 ? shortcuts : teams;
  }
  return sums;
}

/** The last resort. */
function supposition(evidence: Evidence, { claims, steppingStones = [] }: Goal): Part {
  const stones = steppingStones.filter((square) => evidence.isUnknown(square));
  const free = oddsWithoutTotal(evidence.position);
  const needsNoCount = ({ square }: Claim): boolean => free[square] === 0 || free[square] === 1;
  const groups = [claims, stones.map((square) => ({ square, isMine: true }))];
  const [plain, all] = [needsNoCount, () => true].map((wanted) =>
    groups.flatMap((group) => group.filter(wanted).slice(0, MOST_CLAIMS)),
  );
  const chain = (usesCount: boolean, nesting: number): Part | undefined =>
    easiestChain(evidence, usesCount ? all : plain, {
      usesCount,
      nesting,
      budget: { steps: STEPS_PER_SEARCH },
    });
  const countsFirst = !claims.some(needsNoCount);
  let found = chain(false, 0);
  for (let nesting = 1; nesting <= MOST_NESTING; nesting++)
    found ??= chain(false, nesting) ?? (countsFirst ? chain(true, nesting - 1) : undefined);
  const [{ square, isMine }] = claims;
  const numbers = evidence.cluesTouching(square).map((clue) => evidence.demandOf(clue));
  const count = needsNoCount(claims[0]) ? undefined : { minesLeft: evidence.minesLeft, others: [] };
  return found ?? { kind: 'exhaustive', numbers, count, ...settling(square, isMine) };
}

/** The parts that the goal takes, in order. Only the last may suppose. */
export function planFor(evidence: Evidence, goal: Goal): Part[] {
  const reachesGoal = settlesOneOf(goal.claims);
  const away = ({ numbers }: Inference): number =>
    distance(evidence.position, numbers.at(0)?.clue ?? goal.near, goal.near);
  const earlier: Part[] = [];
  const last = evidence.trying((): Part => {
    for (;;) {
      const simplest = simplestInferences(evidence);
      const wave = (simplest.length > 0 ? simplest : directInferences(evidence, goal)).sort(
        (a, b) => away(a) - away(b),
      );
      if (wave.length === 0) return supposition(evidence, goal);
      const direct = wave.find(reachesGoal);
      if (direct) return direct;
      for (const each of wave) {
        const inference = redo(evidence, each);
        if (inference && reachesGoal(inference)) return inference;
        if (inference) earlier.push(inference);
        if (inference) evidence.settle(inference);
      }
    }
  });

  const needed = leadingTo(evidence, earlier, last);
  // A fact that is simply true must not turn up as a link of a chain, so a chain keeps all that leads to it.
  if (last.kind === 'refutation' || last.kind === 'exhaustive') return [...needed, last];
  const stillWorks = (parts: Part[]): boolean =>
    evidence.trying(() => {
      const final = follow(evidence, [...parts, last]).at(-1);
      return final !== undefined && reachesGoal(final);
    });
  return [...trimmed(needed, stillWorks), last];
}
