import { columnOf, distance, rowOf } from '../../engine/grid';
import type { Demand, Evidence } from './evidence';

/** The name that players have for two numbers side by side, or for the run that they are part of. */
export function patternOf(evidence: Evidence, a: Demand, b: Demand): string | undefined {
  const { position } = evidence;
  if (distance(position, a.clue, b.clue) !== 1) return undefined;
  const inRow = rowOf(position, a.clue) === rowOf(position, b.clue);
  const lineOf = (square: number): number => (inRow ? rowOf : columnOf)(position, square);
  const [first, step] = [Math.min(a.clue, b.clue), Math.abs(a.clue - b.clue)];

  // A long pattern runs along a wall: all its unknown squares lie in the line beside it.
  const wall = lineOf(a.unknown[0]);
  const needAt = (place: number): number | undefined => {
    const clue = first + place * step;
    if (
      clue < 0 ||
      clue >= position.cells.length ||
      position.cells[clue] < 0 ||
      lineOf(clue) !== lineOf(first)
    )
      return undefined;
    const { unknown, need } = evidence.demandOf(clue);
    return wall !== lineOf(first) && unknown.every((square) => lineOf(square) === wall) ? need : undefined;
  };
  for (const run of [
    [1, 2, 2, 1],
    [1, 2, 1],
  ]) {
    for (let start = 2 - run.length; start <= 0; start++) {
      if (run.every((need, index) => needAt(start + index) === need))
        return `Part of a ${run.join('-')} pattern`;
    }
  }
  const needs = [a.need, b.need].sort().join('-');
  return needs === '1-1' || needs === '1-2' ? `A ${needs} pattern` : undefined;
}
