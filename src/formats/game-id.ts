// The game IDs of Simon Tatham's Mines: `<width>x<height>:<x>,<y>,m<hex>`.
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBitmap, toBitmap } from '../engine/bitmap';
import { columnOf, rowOf, squareCount, type Grid } from '../engine/grid';
import type { Layout } from '../engine/layout';
import { checkGrid, FormatError } from './format-error';

export interface StartingBoard {
  layout: Layout;
  /** The square to open first. */
  start?: number;
}

const GAME_ID = /(?<!\d)(\d{1,9})x(\d{1,9})[a-z\d]{0,30}([:#])((?:\d{1,9},){0,2}\w+)/i;
const DESCRIPTION = /^(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([\da-f]*)$/;

/** A link may spell an ID's signs as escapes. */
function unescaped(text: string): string {
  return text.replace(/%(3a|2c|23)/gi, decodeURIComponent);
}

export function hasGameId(text: string): boolean {
  return GAME_ID.test(unescaped(text));
}

/** XORs one half with a stream of hashes of the other, and clears the bits past the board's end. */
function scramble(bitmap: Uint8Array, grid: Grid, half: 'first' | 'second'): void {
  const middle = bitmap.length >> 1;
  const [first, second] = [bitmap.subarray(0, middle), bitmap.subarray(middle)];
  const [target, seed] = half === 'first' ? [first, second] : [second, first];
  for (let block = 0; block * sha1.outputLen < target.length; block++) {
    const stream = sha1(concatBytes(seed, utf8ToBytes(String(block))));
    const part = target.subarray(block * sha1.outputLen, (block + 1) * sha1.outputLen);
    part.forEach((byte, index) => (part[index] = byte ^ stream[index]));
  }
  bitmap[bitmap.length - 1] &= 0xff << (8 * bitmap.length - squareCount(grid));
}

function hexDigits(grid: Grid): number {
  return Math.ceil(squareCount(grid) / 4);
}

/** Finds the ID in `text`, which may be a link that ends in one. */
export function readGameId(text: string): StartingBoard {
  const id = GAME_ID.exec(unescaped(text));
  if (!id) throw new FormatError({ code: 'no-board' });
  const grid = { columns: Number(id[1]), rows: Number(id[2]) };
  const description = id[4].toLowerCase();
  if (id[3] === '#' || description.startsWith('r')) {
    throw new FormatError({ code: 'seed-id' });
  }
  checkGrid(grid);
  const parts = DESCRIPTION.exec(description);
  if (!parts) throw new FormatError({ code: 'bad-game-id' });
  const [, x, y, kind, hex] = parts;
  if (hex.length !== hexDigits(grid)) {
    throw new FormatError({ code: 'wrong-hex-length', stated: hexDigits(grid), found: hex.length });
  }

  const bitmap = hexToBytes(hex.length % 2 ? `${hex}0` : hex);
  if (kind === 'm') for (const half of ['second', 'first'] as const) scramble(bitmap, grid, half);
  const layout = fromBitmap(grid, bitmap);
  if (!x) return { layout };
  const start = Number(y) * grid.columns + Number(x);
  if (Number(x) >= grid.columns || Number(y) >= grid.rows) throw new FormatError({ code: 'start-off-board' });
  if (layout.mineAt[start]) throw new FormatError({ code: 'start-on-mine' });
  return { layout, start };
}

export function writeGameId({ layout, start }: StartingBoard): string {
  const bitmap = toBitmap(layout);
  for (const half of ['first', 'second'] as const) scramble(bitmap, layout, half);
  const opening = start === undefined ? '' : `${columnOf(layout, start)},${rowOf(layout, start)},`;
  return `${layout.columns}x${layout.rows}:${opening}m${bytesToHex(bitmap).slice(0, hexDigits(layout))}`;
}
