import { t } from '@vscode/l10n';
import type { FILTERS, ORDERS } from '../records/history';
import { guessRuleName } from './modes';
import { formatNumber } from './numbers';
import { resultName } from './records';

type Choices = typeof FILTERS & { order: typeof ORDERS };

export const historyText = {
  title: (): string => t('History'),
  level: (): string => t('Level'),
  all: (): string => t('All'),
  from: (): string => t('From'),
  to: (): string => t('To'),
  previous: (): string => t('Previous Page'),
  next: (): string => t('Next Page'),
  range: (first: number, last: number, count: number): string =>
    count === 0
      ? t('No game matches.')
      : t('{first} to {last} of {count}', {
          first: formatNumber(first),
          last: formatNumber(last),
          count: formatNumber(count),
        }),
};

export function filterChoices(): {
  [Name in keyof Choices]: { title: string; choices: Record<keyof Choices[Name], string> };
} {
  const all = historyText.all();
  return {
    result: {
      title: t('Result'),
      choices: {
        finished: t('Finished'),
        won: resultName('won'),
        lost: resultName('lost'),
        unfinished: resultName('unfinished'),
        all,
      },
    },
    mode: {
      title: t('Mode'),
      choices: {
        all,
        classic: t('Classic'),
        noGuess: t('No-guess'),
        puzzle: t('Puzzle'),
        daily: t('Daily'),
        fair: guessRuleName('fair'),
        strict: guessRuleName('strict'),
      },
    },
    flags: { title: t('Flags'), choices: { all, flags: t('With flags'), noFlag: t('No-flag') } },
    source: { title: t('Source'), choices: { all, played: t('Played here'), imported: t('Imported') } },
    order: {
      title: t('Sort by'),
      choices: {
        newest: t('Newest'),
        oldest: t('Oldest'),
        time: t('Time'),
        bbbv: t('3BV'),
        speed: t('3BV/s'),
        efficiency: t('Efficiency'),
      },
    },
  };
}
