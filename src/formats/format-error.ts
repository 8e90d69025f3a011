import { MAX_SIDE, type Grid } from '../engine/grid';

/** The input cannot be used. The message says why, in words for the player. */
export class FormatError extends Error {}

export function checkGrid({ rows, columns }: Grid): void {
  if (rows < 1 || columns < 1)
    throw new FormatError(`Its board has ${rows} rows and ${columns} columns, so it has no squares.`);
  if (rows > MAX_SIDE || columns > MAX_SIDE) {
    throw new FormatError(
      `Its board has ${rows} rows and ${columns} columns, and the limit is ${MAX_SIDE}×${MAX_SIDE}.`,
    );
  }
}
