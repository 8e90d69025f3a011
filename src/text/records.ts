// Results, labels and measures, as every view prints them.
import { t } from '@vscode/l10n';
import { bbbvPerSecond, efficiency, type Measures } from '../engine/measures';
import type { Result } from '../protocol/snapshot';
import type { GameResult } from '../records/record';
import type { Ranking } from '../records/ranking';
import type { Label } from '../records/standing';
import { formatSeconds } from './units';

export interface Figure {
  name: string;
  value: string;
  /** For a figure whose name a newcomer would not know. */
  meaning?: string;
}

export const NO_FIGURE = '–';

export function labelName(label: Label): string {
  const names: Record<Label, string> = {
    practice: t('Practice'),
    'known-board': t('Known board'),
    assisted: t('Assisted'),
    'auto-flagged': t('Auto-flagged'),
    'first-click-win': t('Won by the first click'),
  };
  return names[label];
}

export function resultName(result: GameResult): string {
  return { won: t('Won'), lost: t('Lost'), unfinished: t('Unfinished') }[result];
}

export function describeBbbv(bbbv: number): string {
  return t('3BV {bbbv}', { bbbv });
}

export function formatShare(share: number | undefined): string {
  return share === undefined ? NO_FIGURE : `${Math.round(share * 100)}%`;
}

export function figuresOf(measures: Measures): Figure[] {
  const { timeMs, bbbv, solvedBbbv } = measures;
  return [
    { name: t('Time'), value: formatSeconds(timeMs) },
    {
      name: t('3BV'),
      value: solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`,
      meaning: solvedBbbv === bbbv ? t('clicks the board needs') : t('of the clicks it needs'),
    },
    {
      name: t('3BV/s'),
      value: bbbvPerSecond(measures)?.toFixed(2) ?? NO_FIGURE,
      meaning: t('your speed'),
    },
    { name: t('Efficiency'), value: formatShare(efficiency(measures)), meaning: t('3BV per click') },
  ];
}

export function describeEnding(won: boolean): string {
  return won ? t('You won') : t('You lost');
}

function describeRanking(timeMs: number, { rank, bestMs }: Ranking): string {
  if (bestMs === undefined) return t('New best time! It is your first on this level.');
  const names = {
    rank: rank ?? 0,
    gap: formatSeconds(Math.abs(timeMs - bestMs)),
    best: formatSeconds(bestMs),
  };
  if (rank === 1) return t('New best time! It beats {best} by {gap}.', names);
  return rank === undefined
    ? t('{gap} behind your best time of {best}.', names)
    : t('Number {rank} of your times, {gap} behind your best of {best}.', names);
}

/** How a result stands among the player's others, or why it does not. */
export function describeStanding(won: boolean, labels: Label[], result: Result): string | undefined {
  if (result.endedElsewhere) return describeVoidResult(result);
  if (result.ranking) return describeRanking(result.measures.timeMs, result.ranking);
  return won && labels.length > 0
    ? t('Only a fresh board, cleared without help, sets a best time.')
    : undefined;
}

export function describeVoidResult({ endedElsewhere }: Result): string | undefined {
  return endedElsewhere
    ? t('This result does not count: the game had already ended in another window.')
    : undefined;
}
