import { MAX_SIDE, type Grid, type Size } from '../engine/grid';
import { asPlainText } from '../engine/words';

export type SizePart = keyof Size;
export const SIZE_PARTS: readonly SizePart[] = ['rows', 'columns', 'mines'];
export const DEFAULT_SIZE: Size = { rows: 8, columns: 8, mines: 10 };

export type SizeSetting = { size: Size } | { problem: string };

export interface Range {
  min: number;
  max: number;
}

/** What `part` may be, given the parts before it. One square cannot hold both a mine and a first click. */
export function allowedRange(part: SizePart, { rows, columns }: Grid): Range {
  if (part === 'mines') return { min: 1, max: rows * columns - 1 };
  return { min: part === 'columns' && rows === 1 ? 2 : 1, max: MAX_SIDE };
}

export function nearestIn(value: number, { min, max }: Range): number {
  return Math.max(min, Math.min(value, max));
}

export function describeRange({ min, max }: Range): string {
  return `a whole number from ${min} to ${max}`;
}

/** Takes a number, or its digits as text. */
export function wholeNumberIn(value: unknown, { min, max }: Range): number | undefined {
  const text = typeof value === 'string' ? value.normalize('NFKC').trim() : '';
  const number = /^\d+$/.test(text) ? Number(text) : value;
  return typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max
    ? number
    : undefined;
}

export function describeBadSetting(name: string, value: unknown, allowed: string): string {
  const text = JSON.stringify(value ?? null);
  const shown = asPlainText(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return `The setting minesweeper.${name} is ${shown}, but it must be ${allowed}.`;
}

/** VS Code does not enforce the settings' schema, so any value may arrive here. */
export function parseSize(read: (part: SizePart) => unknown): SizeSetting {
  const size = { ...DEFAULT_SIZE };
  for (const part of SIZE_PARTS) {
    const range = allowedRange(part, size);
    const value = wholeNumberIn(read(part), range);
    if (value === undefined) {
      const reason =
        part === 'mines' ? ` on a ${size.rows}×${size.columns} board` : range.min > 1 ? ' with one row' : '';
      return { problem: describeBadSetting(part, read(part), describeRange(range) + reason) };
    }
    size[part] = value;
  }
  return { size };
}

export function sizeOrDefault(setting: SizeSetting): Size {
  return 'size' in setting ? setting.size : DEFAULT_SIZE;
}
