import { levelOf } from '../engine/levels';
import { bbbvPerSecond, efficiency } from '../engine/measures';
import { labelsOf } from '../play/score';
import { modeOf } from './statistics';
import type { Entry } from './stored';

// Every value is a number or one of our own words, in ASCII and without a comma, so none needs quoting.
const COLUMNS: Record<string, (entry: Entry) => string | number> = {
  ended_at: ({ endedAt }) => new Date(endedAt).toISOString(),
  level: (entry) => levelOf(entry)?.name.replace('×', 'x') ?? 'Custom',
  mode: modeOf,
  rows: ({ rows }) => rows,
  columns: ({ columns }) => columns,
  mines: ({ mines }) => mines,
  result: ({ ending }) => (ending === 'abandoned' ? 'unfinished' : ending),
  seconds: ({ timeMs }) => (timeMs / 1000).toFixed(3),
  bbbv: ({ bbbv }) => bbbv,
  solved_bbbv: ({ solvedBbbv }) => solvedBbbv,
  bbbv_per_second: (entry) => bbbvPerSecond(entry)?.toFixed(3) ?? '',
  clicks: ({ clicks }) => clicks,
  efficiency: (entry) => efficiency(entry).toFixed(3),
  labels: (entry) => labelsOf(entry).join(' + '),
};

export function toCsv(entries: Entry[]): string {
  const rows = entries.map((entry) => Object.values(COLUMNS).map((column) => column(entry)));
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}
