import { MAX_SIDE, type Grid, type Size } from '../engine/grid';
import type { Expected, Range, SettingProblem } from './problem';

export type SizePart = keyof Size;
export const SIZE_PARTS: readonly SizePart[] = ['rows', 'columns', 'mines'];
const DEFAULT_SIZE: Size = { rows: 8, columns: 8, mines: 10 };

export type SizeSetting = { size: Size } | { problem: SettingProblem };

/** What `part` may be, given the parts before it. One square cannot hold both a mine and a first click. */
export function allowedRange(part: SizePart, { rows, columns }: Grid): Range {
  if (part === 'mines') return { min: 1, max: rows * columns - 1 };
  return { min: part === 'columns' && rows === 1 ? 2 : 1, max: MAX_SIDE };
}

export function nearestIn(value: number, { min, max }: Range): number {
  return Math.max(min, Math.min(value, max));
}

/** Takes a number, or its digits as text. */
export function wholeNumberIn(value: unknown, { min, max }: Range): number | undefined {
  const text = typeof value === 'string' ? value.normalize('NFKC').trim() : '';
  const number = /^\d+$/.test(text) ? Number(text) : value;
  return typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max
    ? number
    : undefined;
}

function expectedOf(part: SizePart, grid: Grid): Expected {
  const range = allowedRange(part, grid);
  if (part === 'mines') return { kind: 'mines', range, grid };
  return { kind: range.min > 1 ? 'columns-of-one-row' : 'whole-number', range };
}

export function parseSize(read: (part: SizePart) => unknown): SizeSetting {
  const size = { ...DEFAULT_SIZE };
  for (const part of SIZE_PARTS) {
    const value = wholeNumberIn(read(part), allowedRange(part, size));
    if (value === undefined)
      return { problem: { name: part, value: read(part), expected: expectedOf(part, size) } };
    size[part] = value;
  }
  return { size };
}

export function sizeOrDefault(setting: SizeSetting): Size {
  return 'size' in setting ? setting.size : DEFAULT_SIZE;
}
