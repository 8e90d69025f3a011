import { columnOf, rowOf, type Grid, type Size } from './grid';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Players count rows and columns from 1. */
export function placeOf(grid: Grid, square: number): string {
  return `row ${rowOf(grid, square) + 1}, column ${columnOf(grid, square) + 1}`;
}

export function describeSize({ rows, columns, mines }: Size): string {
  return `${rows}×${columns}, ${plural(mines, 'mine')}`;
}

/** `m:ss`, as a running clock shows it. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Hundredths, cut rather than rounded so that the result never runs ahead of the clock. */
export function formatSeconds(ms: number, unit = 's'): string {
  return `${(Math.floor(ms / 10) / 100).toFixed(2)} ${unit}`;
}

/** A whole percentage that is 0 or 100 only for a certainty. */
export function riskPercent(probability: number): number {
  return probability === 0 || probability === 1
    ? 100 * probability
    : Math.max(1, Math.min(Math.round(100 * probability), 99));
}

export function formatRisk(probability: number): string {
  return probability > 0 && probability < 0.005 ? 'under 1%' : `${riskPercent(probability)}%`;
}

/** A notification turns "[text](address)" into a link, which text from a file or a user must never become. */
export function asPlainText(text: string): string {
  return text.replaceAll('](', '] (');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
