// Times, chances, places and sizes.
import { t } from '@vscode/l10n';
import type { Size } from '../engine/grid';
import { levelOf, type LevelId } from '../engine/levels';
import { shownPlace, type ShownGrid } from '../engine/orientation';
import { toPercent } from '../engine/percent';

/** `m:ss`, as a running clock shows it. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Cut rather than rounded, so that a result never runs ahead of the clock. */
export function hundredths(ms: number): string {
  return (Math.floor(ms / 10) / 100).toFixed(2);
}

export function formatSeconds(ms: number): string {
  return t('{seconds} s', { seconds: hundredths(ms) });
}

/** Made when first needed, since that takes longer than the rest of the activation. */
let dates: Intl.DateTimeFormat | undefined;

export function formatDate(date: number): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return dates.format(date);
}

/** `day` is written as 2027-01-31. */
export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(undefined, { ...options, timeZone: 'UTC' });
}

const UNITS_OF_TIME = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** For example "in 3 days". */
export function formatWait(ms: number): string {
  const [unit, length] = UNITS_OF_TIME.find(([, each]) => ms >= each * 0.95) ?? UNITS_OF_TIME[2];
  return new Intl.RelativeTimeFormat().format(Math.max(1, Math.round(ms / length)), unit);
}

export function formatRisk(probability: number, exact = true): string {
  if (probability > 0 && probability < 0.005) return t('under 1%');
  const percent = toPercent(probability);
  return exact ? `${percent}%` : t('about {percent}%', { percent });
}

/** Players count rows and columns from 1. */
export function placeOf(grid: ShownGrid, square: number): string {
  const { row, column } = shownPlace(grid, square);
  return t('row {row}, column {column}', { row: row + 1, column: column + 1 });
}

/** Where `square` lies as seen from its neighbour `from`. */
export function directionOf(grid: ShownGrid, from: number, square: number): string {
  const names = [
    [t('up-left'), t('up'), t('up-right')],
    [t('left'), '', t('right')],
    [t('down-left'), t('down'), t('down-right')],
  ];
  const [start, end] = [shownPlace(grid, from), shownPlace(grid, square)];
  return names[end.row - start.row + 1][end.column - start.column + 1];
}

export function listOf(items: readonly (string | number)[]): string {
  return items.join(t({ message: ', ', comment: 'Stands between the items of a list.' }));
}

export function countMines(mines: number): string {
  return Math.abs(mines) === 1 ? t('{mines} mine', { mines }) : t('{mines} mines', { mines });
}

export function countMinesLeft(mines: number): string {
  return Math.abs(mines) === 1 ? t('{mines} mine left', { mines }) : t('{mines} mines left', { mines });
}

export function describeSize({ rows, columns, mines }: Size): string {
  return t('{rows}×{columns}, {mines}', { rows, columns, mines: countMines(mines) });
}

/** The three sizes of Beginner share this name. */
export function shortLevelName(id: LevelId): string {
  if (id === 'intermediate') return t('Intermediate');
  if (id === 'expert') return t('Expert');
  return id === 'evil' ? t('Evil') : t('Beginner');
}

export function levelName(size: Size): string {
  const level = levelOf(size);
  if (!level) return describeSize(size);
  const { id, rows, columns } = level;
  return id === 'beginner9' || id === 'beginner10'
    ? t('Beginner {rows}×{columns}', { rows, columns })
    : shortLevelName(id);
}
