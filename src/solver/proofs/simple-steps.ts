import { without, type Demand, type Evidence, type Step } from './evidence';

function steps(squares: number[], isMine: boolean, clues: number[]): Step[] {
  return squares.map((square) => ({ square, isMine, clues, counts: false }));
}

export function stepsOfOne({ clue, unknown, need }: Demand): Step[] {
  return need === 0 || need === unknown.length ? steps(unknown, need > 0, [clue]) : [];
}

/** `greater` needs so many more than `lesser` that its own squares are all mines, and the other's are safe. */
export function stepsOfTwo(greater: Demand, lesser: Demand): Step[] {
  const own = without(greater.unknown, lesser.unknown);
  if (own.length === greater.unknown.length || greater.need - lesser.need !== own.length) return [];
  const clues = [greater.clue, lesser.clue];
  return [...steps(own, true, clues), ...steps(without(lesser.unknown, greater.unknown), false, clues)];
}

/** All that single numbers prove or, if that is nothing, all that pairs do. */
export function simplestSteps(evidence: Evidence): Step[] {
  const demands = evidence.demands();
  const single = demands.flatMap(stepsOfOne);
  if (single.length > 0) return single;
  return demands.flatMap((demand) =>
    evidence.overlapping(demand.clue).flatMap((other) => stepsOfTwo(demand, evidence.demandOf(other))),
  );
}
