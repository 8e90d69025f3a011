import { t } from '@vscode/l10n';
import type { Totals } from '../records/statistics';
import { formatShare, NO_FIGURE, type Figure } from './records';
import { formatDate, listOf } from './units';

export const statisticsText = {
  title: (): string => t('Statistics'),
  group: (): string => t('Level and mode'),
  exportCsv: (): string => t('Export CSV'),
  clear: (): string => t('Clear'),
  newGame: (): string => t('New Game'),
  emptyTitle: (): string => t('No finished games yet'),
  emptyNote: (): string =>
    t('Finish a game, and its time, your win rate and your streaks appear here, for each level.'),
  bestTimes: (): string => t('Best times'),
  noBestTime: (): string => t('Win a game without help to set one.'),
  recentGames: (): string => t('Recent games'),
  rank: (): string => t('Rank'),
  result: (): string => t('Result'),
  played: (): string => t('Played'),
  review: (): string => t('Review'),
  reviewGame: (date: number): string => t('Review the game of {date}', { date: formatDate(date) }),
  resume: (): string => t('Resume'),
  resumeGame: (date: number): string => t('Resume the game of {date}', { date: formatDate(date) }),
};

export const chartText = {
  times: (): string => t('Times'),
  timesNote: (): string => t('Wins by game number, and the best so far'),
  spread: (): string => t('Spread'),
  spreadNote: (): string => t('How many wins took each time'),
  seconds: (seconds: number): string => t('{seconds} s', { seconds }),
  describeTimes: (seconds: number[], best: number): string =>
    t('Wins shown: {count}. The first took {first} seconds, the last {last} and the best {best}.', {
      count: seconds.length,
      first: seconds[0],
      last: seconds[seconds.length - 1],
      best,
    }),
  describeSpread: (bins: { count: number; from: number; to: number }[]): string =>
    t('Wins by time: {bins}.', {
      bins: listOf(bins.map((bin) => t('{count} from {from} to {to} seconds', bin))),
    }),
};

export function totalFigures(totals: Totals): Figure[] {
  const { games, wins, unfinished, streak, bestStreak, meanBbbvPerSecond, meanEfficiency } = totals;
  return [
    { name: t('Games'), value: String(games) },
    { name: t('Wins'), value: String(wins) },
    { name: t('Win rate'), value: formatShare(games > 0 ? wins / games : undefined) },
    { name: t('Streak'), value: String(streak) },
    { name: t('Best streak'), value: String(bestStreak) },
    { name: t('Mean 3BV/s'), value: meanBbbvPerSecond?.toFixed(2) ?? NO_FIGURE },
    { name: t('Mean efficiency'), value: formatShare(meanEfficiency) },
    ...(unfinished > 0 ? [{ name: t('Unfinished'), value: String(unfinished) }] : []),
  ];
}
