// The daily board and its calendar.
import { t } from '@vscode/l10n';
import { levelOfDay } from '../engine/days';
import type { Game } from '../engine/game';
import { marksOfSolve } from '../engine/puzzles';
import type { DayResult } from '../records/days';
import type { Score } from '../records/score';
import { formatDay } from './dates';
import { logicName } from './modes';
import { countHints, countSlips } from './puzzles';
import { formatClock } from './units';

export const dailyText = {
  calendar: (): string => t('Calendar'),
  share: (): string => t('Share'),
  week: (): string => t('Its week'),
  inARow: (days: number): string => (days === 1 ? t('1 day in a row') : t('{days} days in a row', { days })),
  copied: (): string => t('Minesweeper: the result is on the clipboard.'),
  previousMonth: (): string => t('Previous Month'),
  nextMonth: (): string => t('Next Month'),
  legend: (): string[] => [t('✓ solved, with the time of a first attempt'), t('* with help'), t('○ tried')],
  about: (day: string): string => formatDay(day, { dateStyle: 'medium' }),
  noSuchDay: (typed: string): string =>
    t('Minesweeper: "{typed}" is no day up to today. Write one as 2027-01-31.', { typed }),
};

function describeSolving(result: DayResult | undefined): string {
  if (!result?.isSolved) return result ? t('tried, not solved yet') : t('not tried');
  if (result.timeMs === undefined)
    return result.wasHelped ? t('solved on a later try, with help') : t('solved on a later try');
  const time = formatClock(result.timeMs);
  return result.wasHelped ? t('solved in {time}, with help', { time }) : t('solved in {time}', { time });
}

export function describeDay(day: string, result: DayResult | undefined): string {
  const names = {
    day: formatDay(day, { dateStyle: 'full' }),
    level: logicName(levelOfDay(day)),
    solving: describeSolving(result),
  };
  return t('{day} ({level}): {solving}', names);
}

const SHARED_MARKS = { clean: '🟩', slip: '🟨', hint: '💡' };

/** A solved daily board, for a team's chat. It gives nothing of the board away. */
export function sharedLines(
  game: Game,
  { daily: day = '', timeMs, slips = 0, hints = 0, origin, assists }: Score,
): string[] {
  const help = hints === 0 && assists.length > 0 ? t('with help') : countHints(hints);
  return [
    t('Coffee Break Minesweeper {day}, {level}', { day, level: logicName(levelOfDay(day)) }),
    marksOfSolve(game)
      .map((mark) => SHARED_MARKS[mark])
      .join(''),
    [origin === 'daily' ? formatClock(timeMs) : t('solved on a later try'), countSlips(slips), help].join(
      ' · ',
    ),
  ];
}
