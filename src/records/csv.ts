// Programs read this file, so its words are fixed and never translated.
import { levelOf, type LevelId } from '../engine/levels';
import { bbbvPerSecond, efficiency } from '../engine/measures';
import type { Score } from './score';
import { standingOf, type Label } from './standing';

const LEVELS: Record<LevelId | 'custom', string> = {
  beginner: 'Beginner',
  beginner9: 'Beginner 9x9',
  beginner10: 'Beginner 10x10',
  intermediate: 'Intermediate',
  expert: 'Expert',
  evil: 'Evil',
  custom: 'Custom',
};

const LABELS: Record<Label, string> = {
  practice: 'Practice',
  'known-board': 'Known board',
  assisted: 'Assisted',
  'auto-flagged': 'Auto-flagged',
  'first-click-win': 'Won by the first click',
};

// Every value is a number or one of our own words, in ASCII and without a comma, so none needs quoting.
const COLUMNS: Record<string, (score: Score) => string | number> = {
  ended_at: ({ playedAt }) => new Date(playedAt).toISOString(),
  level: (score) => LEVELS[levelOf(score)?.id ?? 'custom'],
  mode: ({ noGuess }) => (noGuess ? 'No-guess' : 'Classic'),
  rows: ({ rows }) => rows,
  columns: ({ columns }) => columns,
  mines: ({ mines }) => mines,
  result: ({ result }) => result,
  seconds: ({ timeMs }) => (timeMs / 1000).toFixed(3),
  bbbv: ({ bbbv }) => bbbv,
  solved_bbbv: ({ solvedBbbv }) => solvedBbbv,
  bbbv_per_second: (score) => bbbvPerSecond(score)?.toFixed(3) ?? '',
  clicks: ({ clicks }) => clicks,
  efficiency: (score) => efficiency(score).toFixed(3),
  labels: (score) =>
    standingOf(score)
      .labels.map((label) => LABELS[label])
      .join(' + '),
  logic: ({ logic }) => logic ?? 'any',
  guesses: ({ guesses }) => guesses ?? 'luck',
  daily: ({ daily }) => daily ?? '',
};

export function toCsv(scores: Score[]): string {
  const rows = scores.map((score) => Object.values(COLUMNS).map((column) => column(score)));
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}
