import { columnOf, rowOf, type Grid } from '../../src/protocol';

/** Clockwise from the top, the order in which they are read out. */
const DIRECTIONS: [name: string, down: number, right: number][] = [
  ['up', -1, 0],
  ['up-right', -1, 1],
  ['right', 0, 1],
  ['down-right', 1, 1],
  ['down', 1, 0],
  ['down-left', 1, -1],
  ['left', 0, -1],
  ['up-left', -1, -1],
];

export function around(grid: Grid, centre: number): { direction: string; square: number }[] {
  const [row, column] = [rowOf(grid, centre), columnOf(grid, centre)];
  return DIRECTIONS.filter(
    ([, down, right]) =>
      row + down >= 0 && row + down < grid.rows && column + right >= 0 && column + right < grid.columns,
  ).map(([direction, down, right]) => ({ direction, square: centre + down * grid.columns + right }));
}
