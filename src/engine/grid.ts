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

/** For loops over a whole board, where a list for each square would cost more than the work. */
export function forEachNeighbour(grid: Grid, square: number, visit: (neighbour: number) => void): void {
  const row = rowOf(grid, square);
  const column = columnOf(grid, square);
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, grid.rows - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, grid.columns - 1); c++) {
      if (r !== row || c !== column) visit(r * grid.columns + c);
    }
  }
}

/** The up to eight squares that touch `square`, in reading order. */
export function neighbours(grid: Grid, square: number): number[] {
  const found: number[] = [];
  forEachNeighbour(grid, square, (neighbour) => found.push(neighbour));
  return found;
}

/**
 * Spreads from `start` to its neighbours, and on from each square for which `visit` returns true. It visits no square
 * that is marked in `seen`, and marks those that it visits. That spares seven calls in eight on a large open board.
 */
export function flood(
  { rows, columns }: Grid,
  start: number,
  seen: Uint8Array,
  visit: (square: number) => boolean,
): void {
  const found = [start];
  for (const square of found) {
    const column = square % columns;
    const row = (square - column) / columns;
    for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
      for (let c = Math.max(column - 1, 0); c <= column + 1 && c < columns; c++) {
        const other = r * columns + c;
        if (seen[other]) continue;
        seen[other] = 1;
        if (visit(other)) found.push(other);
      }
    }
  }
}
