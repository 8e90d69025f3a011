// The daily boards come from a table, which scripts/daily-table.ts makes.
import { daysBetween, isDay, levelOfDay } from '../../engine/days';
import { symmetryOf } from '../../engine/orientation';
import { PUZZLE_SIZES, type Puzzle } from '../../engine/puzzles';
import table from './daily-table.json';

/** The table holds whole weeks from this Monday on. A board is its squares: `*` for a mine, `o` for a given number. */
export const FIRST_DAY = '2026-12-28';

/** Before the table and after it, its boards come again, turned or mirrored. `start` is one of the given squares. */
export function dailyBoard(date: string): Puzzle & { start: number } {
  if (!isDay(date)) throw new RangeError(`"${date}" is no date. Write one as 2027-01-31.`);
  const size = { ...PUZZLE_SIZES[levelOfDay(date)] };
  const days = daysBetween(FIRST_DAY, date);
  const round = Math.floor(days / table.length);
  const board = table[days - round * table.length];
  const symmetry = symmetryOf(size, round & 7);
  const signs = Array.from(board, (_, square) => board[symmetry.move(square)]);
  const given = [...signs.keys()].filter((square) => signs[square] === 'o');
  return { size, layout: Uint8Array.from(signs, (sign) => Number(sign === '*')), given, start: given[0] };
}
