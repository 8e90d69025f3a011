// Results, labels and measures, as every view prints them.
import { t } from '@vscode/l10n';
import { bbbvPerSecond, efficiency, type Measures } from '../engine/measures';
import type { Result } from '../protocol/snapshot';
import type { GameResult } from '../records/record';
import type { Label } from '../records/standing';
import { formatSeconds } from './units';

export interface Figure {
  name: string;
  value: string;
}

export const NO_FIGURE = '–';

export function labelName(label: Label): string {
  const names: Record<Label, string> = {
    practice: t('Practice'),
    'known-board': t('Known board'),
    assisted: t('Assisted'),
    'first-click-win': t('Won by the first click'),
  };
  return names[label];
}

export function resultName(result: GameResult): string {
  return { won: t('Won'), lost: t('Lost'), unfinished: t('Unfinished') }[result];
}

export function modeName(noGuess: boolean): string {
  return noGuess ? t('No-guess') : t('Classic');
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
    { name: t('3BV'), value: solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}` },
    { name: t('3BV/s'), value: bbbvPerSecond(measures)?.toFixed(2) ?? NO_FIGURE },
    { name: t('Efficiency'), value: formatShare(efficiency(measures)) },
  ];
}

export function describeEnding(won: boolean): string {
  return won ? t('You won') : t('You lost');
}

export function describeBestTime({ bestTime }: Result): string | undefined {
  if (!bestTime) return undefined;
  return bestTime.beatsMs === undefined
    ? t('New best time!')
    : t('New best time! It beats {time}.', { time: formatSeconds(bestTime.beatsMs) });
}

export function describeVoidResult({ endedElsewhere }: Result): string | undefined {
  return endedElsewhere
    ? t('This result does not count: the game had already ended in another window.')
    : undefined;
}
