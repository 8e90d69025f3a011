import { without, type Demand, type Evidence, type Step } from './evidence';
import { stepsOfOne, stepsOfTwo } from './simple-steps';

/**
 * One link of an argument by contradiction. Its numbers count the squares that were supposed so far as known.
 * The last link of a chain is the contradiction, or `no-fit` where none shows in one or two numbers.
 */
export type Link =
  | { kind: 'forces'; demand: Demand; partner?: Demand; squares: number[]; areMines: boolean }
  | { kind: 'too-many' | 'too-few'; demand: Demand }
  | { kind: 'no-room'; demand: Demand; partner: Demand }
  | { kind: 'no-fit' };

function contradiction(demands: Demand[]): Link | undefined {
  for (const demand of demands) {
    if (demand.need < 0) return { kind: 'too-many', demand };
    if (demand.need > demand.unknown.length) return { kind: 'too-few', demand };
  }
  for (const demand of demands) {
    const partner = demands.find(
      (other) => demand.need - other.need > without(demand.unknown, other.unknown).length,
    );
    if (partner) return { kind: 'no-room', demand, partner };
  }
  return undefined;
}

function nextForced(demands: Demand[]): Extract<Link, { kind: 'forces' }> | undefined {
  const steps = [
    ...demands.map(stepsOfOne),
    ...demands.flatMap((a) => demands.map((b) => stepsOfTwo(a, b))),
  ].find(({ length }) => length > 0);
  if (!steps) return undefined;
  const [{ isMine, clues }] = steps;
  const squares = steps.filter((step) => step.isMine === isMine).map(({ square }) => square);
  // The squares lie beside the first number if they are mines, and beside the second if they are safe.
  const numbers = (isMine ? clues : clues.toReversed()).flatMap((clue) =>
    demands.filter((demand) => demand.clue === clue),
  );
  return { kind: 'forces', demand: numbers[0], partner: numbers.at(1), squares, areMines: isMine };
}

/** Supposes the opposite of the step, and follows its numbers until one of them cannot be met. */
export function followChain(evidence: Evidence, step: Step): Link[] {
  const supposed = new Map([[step.square, !step.isMine]]);
  const links: Link[] = [];
  for (;;) {
    const demands = step.clues.map((clue): Demand => {
      const demand = evidence.demandOf(clue);
      const unknown = demand.unknown.filter((square) => !supposed.has(square));
      const mines = demand.unknown.filter((square) => supposed.get(square)).length;
      return { ...demand, unknown, need: demand.need - mines };
    });
    const link = contradiction(demands) ?? nextForced(demands) ?? { kind: 'no-fit' };
    links.push(link);
    if (link.kind !== 'forces') return links;
    for (const square of link.squares) supposed.set(square, link.areMines);
  }
}
