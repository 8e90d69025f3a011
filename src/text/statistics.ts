import { t } from '@vscode/l10n';
import type { Size } from '../engine/grid';
import { isPuzzle, type Mode } from '../engine/mode';
import type { ListName } from '../records/history';
import type { Statistics } from '../records/statistics';
import { formatDate } from './dates';
import { modeName } from './modes';
import { formatNumber } from './numbers';
import { formatWinRate, type Figure } from './records';
import { formatTime, levelName } from './units';

export const statisticsText = {
  title: (): string => t('Statistics'),
  category: (): string => t('Level and mode'),
  exportCsv: (): string => t('Export CSV'),
  clear: (): string => t('Clear'),
  newGame: (): string => t('New Game'),
  emptyTitle: (): string => t('No finished games yet'),
  emptyNote: (): string =>
    t('Finish a game, and its time, your win rate and your streaks appear here, for each level.'),
  noBestTime: (): string => t('Win a game without help to set a best time.'),
  importReplays: (): string => t('Import Replays'),
  backUp: (): string => t('Back Up'),
  restore: (): string => t('Restore'),
  rank: (): string => t('Rank'),
  result: (): string => t('Result'),
  played: (): string => t({ message: 'Played', comment: 'Heads a column of dates.' }),
  review: (): string => t('Review'),
  reviewGame: (date: number): string => t('Review the game of {date}', { date: formatDate(date) }),
};

export function categoryName(size: Size, mode: Mode): string {
  if (mode.daily) return t('Daily Board');
  return mode.puzzle ? modeName(mode) : `${levelName(size)} · ${modeName(mode)}`;
}

export const historyText = {
  title: (): string => t('History and best times'),
  list: (): string => t('Which games'),
  lists: (): Record<ListName, string> => ({
    latest: t('Latest games'),
    time: t('Best times'),
    noFlag: t('Best times without flags'),
    speed: t('Best 3BV/s'),
    efficiency: t('Best efficiency'),
  }),
  previous: (): string => t('Previous Page'),
  next: (): string => t('Next Page'),
  range: (first: number, last: number, count: number): string =>
    count === 0
      ? t('There are none.')
      : t('{first} to {last} of {count}', {
          first: formatNumber(first),
          last: formatNumber(last),
          count: formatNumber(count),
        }),
};

export const chartText = {
  note: (): string => t('Each dot is one of your times, and the line is your best so far.'),
  describe: (timesMs: number[], bestMs: number): string =>
    t('A chart of {count} times by date. The first is {first}, the last {last} and the best {best}.', {
      count: timesMs.length,
      first: formatTime(timesMs[0]),
      last: formatTime(timesMs[timesMs.length - 1]),
      best: formatTime(bestMs),
    }),
};

/** Nobody loses a puzzle, and speed says nothing of it. */
export function totalFigures(statistics: Statistics, mode: Mode): Figure[] {
  const { games, wins, imported, solved, streak, bestStreak, times } = statistics;
  const bestMs = times.timesMs.reduce((best, time) => Math.min(best, time), Infinity);
  const ofPuzzles = [
    { name: t('Solved'), value: formatNumber(solved) },
    { name: t('Without slips or hints'), value: formatNumber(times.timesMs.length) },
  ];
  const ofGames = [
    { name: t('Games'), value: formatNumber(games) },
    { name: t('Wins'), value: formatNumber(wins) },
    { name: t('Win rate'), value: formatWinRate(wins, games) },
    { name: t('Streak'), value: formatNumber(streak) },
    { name: t('Best streak'), value: formatNumber(bestStreak) },
  ];
  return [
    ...(bestMs < Infinity ? [{ name: t('Best time'), value: formatTime(bestMs, mode) }] : []),
    ...(isPuzzle(mode) ? ofPuzzles : games > 0 ? ofGames : []),
    ...(imported > 0 ? [{ name: t('Imported'), value: formatNumber(imported) }] : []),
  ];
}
