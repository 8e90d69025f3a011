import { squareCount, type Grid } from './grid';
import { layoutOf, type Layout } from './layout';

// One bit per square in reading order, the most significant first: the form that stored games,
// EVF replays and Simon Tatham's game IDs all use.

export function bitmapLength(grid: Grid): number {
  return Math.ceil(squareCount(grid) / 8);
}

export function toBitmap(layout: Layout): Uint8Array {
  const bitmap = new Uint8Array(bitmapLength(layout));
  layout.mineAt.forEach((mine, square) => (bitmap[square >> 3] |= mine << (7 - (square & 7))));
  return bitmap;
}

export function fromBitmap(grid: Grid, bitmap: Uint8Array): Layout {
  const mineAt = new Uint8Array(squareCount(grid)).map(
    (_, square) => (bitmap[square >> 3] >> (7 - (square & 7))) & 1,
  );
  return layoutOf(grid, mineAt);
}
