import type { Grid } from '../../src/protocol';
import { placeOf } from './geometry';

const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8'];

/** By a square's byte: the value of `data-state`, and what a screen reader calls it. */
export const STATE_NAMES = [...NUMBERS, 'hidden', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'];
export const SPOKEN_NAMES = [
  ...NUMBERS,
  'hidden',
  'flag',
  'question mark',
  'mine',
  'exploded mine',
  'wrong flag',
];

export function placeName(grid: Grid, square: number): string {
  const { row, column } = placeOf(grid, square);
  return `row ${row + 1}, column ${column + 1}`;
}
