// Looks for arguments by contradiction: suppose the opposite, and follow the numbers until one cannot be met.
import type { Budget } from '../odds/layers';
import { clashOfCount } from './counting';
import { settling, squaresOf, type Demand, type Evidence } from './evidence';
import { follow, inferencesIn, leadingTo, redo, trimmed, type Part, type Refutation } from './plan';
import { byOneNumber, byTwoNumbers, clashOfOne, clashOfTwo, pairsOf } from './simple-steps';
import type { Inference } from './step';

/** Nobody follows more. */
const MOST_PARTS = 60;
/** Only this many of the shortest chains are trimmed, before the shortest is chosen. */
const FINALISTS = 4;

export interface Claim {
  square: number;
  isMine: boolean;
}

export interface Search {
  /** How many further suppositions may be made within the first. */
  nesting: number;
  usesCount: boolean;
  budget: Budget;
}

function firstOf<T, R>(items: T[], find: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}

/** The simplest things that follow from the numbers which a supposition has reached: a clash, or more squares. */
function consequences(evidence: Evidence, demands: Demand[], search: Search): Inference[] {
  const clash = firstOf(demands, clashOfOne);
  const single = clash ? [clash] : demands.flatMap((demand) => byOneNumber(demand) ?? []);
  search.budget.steps -= demands.length;
  if (single.length > 0) return single;
  const pairs = pairsOf(evidence, demands);
  search.budget.steps -= 2 * pairs.length;
  const wider =
    firstOf(pairs, ([greater, lesser]) => clashOfTwo(greater, lesser)) ??
    (search.usesCount ? clashOfCount(evidence, search.budget) : undefined);
  return wider ? [wider] : pairs.flatMap(([greater, lesser]) => byTwoNumbers(greater, lesser) ?? []);
}

/** Where nothing follows directly: a square that a further supposition settles. */
function nestedRefutation(evidence: Evidence, demands: Demand[], search: Search): Refutation | undefined {
  if (search.nesting === 0) return undefined;
  const reached = search.usesCount ? [...demands, ...evidence.demands()] : demands;
  const claims = [...new Set(reached.flatMap(({ unknown }) => unknown))].flatMap((square) =>
    [false, true].map((isMine) => ({ square, isMine })),
  );
  const nestings = Array.from({ length: search.nesting }, (_, nesting) => nesting);
  const found = firstOf(nestings, (nesting) =>
    firstOf(claims, (claim) => refute(evidence, claim, { ...search, nesting })),
  );
  return found && shortened(evidence, found);
}

function refute(evidence: Evidence, { square, isMine }: Claim, search: Search): Refutation | undefined {
  return evidence.trying(() => {
    const parts: Part[] = [];
    const reached = new Set(evidence.cluesTouching(square));
    const take = (part: Part | undefined): void => {
      if (!part) return;
      parts.push(part);
      evidence.settle(part);
      for (const settled of squaresOf(part))
        for (const clue of evidence.cluesTouching(settled)) reached.add(clue);
    };
    evidence.settle(settling(square, !isMine));
    while (search.budget.steps-- > 0 && parts.length < MOST_PARTS) {
      const demands = [...reached].map((clue) => evidence.demandOf(clue));
      const found = consequences(evidence, demands, search);
      const clash = found.find((inference) => squaresOf(inference).length === 0);
      if (clash)
        return {
          kind: 'refutation',
          ...settling(square, isMine),
          parts: leadingTo(evidence, parts, clash),
          clash,
        };
      const before = parts.length;
      for (const inference of found) take(redo(evidence, inference));
      if (found.length === 0) take(nestedRefutation(evidence, demands, search));
      if (parts.length === before) break;
    }
    return undefined;
  });
}

function shortened(evidence: Evidence, refutation: Refutation): Refutation {
  const stillWorks = (parts: Part[]): boolean =>
    evidence.trying(() => follow(evidence, [{ ...refutation, parts }]).length > 0);
  return { ...refutation, parts: trimmed(refutation.parts, stillWorks) };
}

/** Roughly how hard it is to follow. A mine is only a step towards a safe square, so it counts for one more. */
function effortOf(refutation: Refutation): number {
  const numbers = inferencesIn(refutation).map((inference) => 1 + inference.numbers.length);
  return numbers.reduce((sum, count) => sum + count, 2 * refutation.mines.length);
}

/** The easiest chain that is found for any of the claims. Among equals, the earlier claim wins. */
export function easiestChain(evidence: Evidence, claims: Claim[], search: Search): Refutation | undefined {
  const byEffort = (a: Refutation, b: Refutation): number => effortOf(a) - effortOf(b);
  return claims
    .flatMap((claim) => refute(evidence, claim, search) ?? [])
    .sort(byEffort)
    .slice(0, FINALISTS)
    .map((refutation) => shortened(evidence, refutation))
    .sort(byEffort)
    .at(0);
}
