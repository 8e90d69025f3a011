// A board that fits its pane only when turned is shown a quarter turn clockwise. Its squares keep their numbers, and
// only their places change: all that is drawn, typed or spoken goes through here.
import { columnOf, neighbours, rowOf, type Grid } from './grid';

export interface ShownGrid extends Grid {
  isTurned?: boolean;
}

/** As the player sees it, counted from 0. */
export interface RowAndColumn {
  row: number;
  column: number;
}

export function shownSize({ rows, columns, isTurned }: ShownGrid): Grid {
  return isTurned ? { rows: columns, columns: rows } : { rows, columns };
}

export function shownRowAndColumn(grid: ShownGrid, square: number): RowAndColumn {
  const [row, column] = [rowOf(grid, square), columnOf(grid, square)];
  return grid.isTurned ? { row: column, column: grid.rows - 1 - row } : { row, column };
}

export function squareShownAt(grid: ShownGrid, row: number, column: number): number {
  return grid.isTurned ? (grid.rows - 1 - column) * grid.columns + row : row * grid.columns + column;
}

/** A square's neighbours clockwise from the top, the order in which they are read out. */
export function clockwiseNeighbours(grid: ShownGrid, square: number): number[] {
  const centre = shownRowAndColumn(grid, square);
  const angleOf = (other: number): number => {
    const { row, column } = shownRowAndColumn(grid, other);
    const angle = Math.atan2(column - centre.column, centre.row - row);
    return angle < 0 ? angle + 2 * Math.PI : angle;
  };
  return neighbours(grid, square).sort((a, b) => angleOf(a) - angleOf(b));
}

/** One of the eight ways to turn and mirror a grid. */
export function symmetryOf(grid: Grid, way: number): { grid: Grid; move(square: number): number } {
  const swaps = (way & 4) > 0;
  return {
    grid: swaps ? { rows: grid.columns, columns: grid.rows } : grid,
    move: (square) => {
      const [y, x] = [Math.floor(square / grid.columns), square % grid.columns];
      const [row, column] = [way & 1 ? grid.rows - 1 - y : y, way & 2 ? grid.columns - 1 - x : x];
      return swaps ? column * grid.rows + row : row * grid.columns + column;
    },
  };
}
