/** Squares are numbered `row * columns + column`, from 0. */
export interface Grid {
  rows: number;
  columns: number;
}

export interface Size extends Grid {
  mines: number;
}

export const MAX_SIDE = 255;

export function sizeOf({ rows, columns, mines }: Size): Size {
  return { rows, columns, mines };
}

export function squareCount(grid: Grid): number {
  return grid.rows * grid.columns;
}

export function rowOf(grid: Grid, square: number): number {
  return Math.floor(square / grid.columns);
}

export function columnOf(grid: Grid, square: number): number {
  return square % grid.columns;
}

export function distance(grid: Grid, a: number, b: number): number {
  return Math.hypot(rowOf(grid, a) - rowOf(grid, b), columnOf(grid, a) - columnOf(grid, b));
}

/** The up to eight squares that touch `square`, in reading order. */
export function neighbours(grid: Grid, square: number): number[] {
  const row = rowOf(grid, square);
  const column = columnOf(grid, square);
  const found: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, grid.rows - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, grid.columns - 1); c++) {
      if (r !== row || c !== column) found.push(r * grid.columns + c);
    }
  }
  return found;
}

/** The same squares clockwise from the top, the order in which they are read out. */
export function clockwiseNeighbours(grid: Grid, square: number): number[] {
  const turnOf = (other: number): number => {
    const angle = Math.atan2(
      columnOf(grid, other) - columnOf(grid, square),
      rowOf(grid, square) - rowOf(grid, other),
    );
    return angle < 0 ? angle + 2 * Math.PI : angle;
  };
  return neighbours(grid, square).sort((a, b) => turnOf(a) - turnOf(b));
}
