// Results, labels and measures, as every view prints them.
import { t } from '@vscode/l10n';
import {
  bbbvPerSecond,
  clicksPerSecond,
  correctness,
  efficiency,
  estimatedMs,
  throughput,
  type KnownMeasures,
} from '../engine/measures';
import { toPercent } from '../engine/percent';
import type { PuzzleProgress, ResultReport, Snapshot } from '../protocol/snapshot';
import type { GameResult } from '../records/record';
import type { Ranking } from '../records/ranking';
import type { Label } from '../records/standing';
import { compareWithSender } from './challenge';
import { formatPercent, formatTwoDecimals } from './numbers';
import { formatSeconds, formatTime } from './units';

export interface Figure {
  name: string;
  value: string;
  /** For a figure whose name a newcomer would not know. */
  meaning?: string;
}

export const NO_FIGURE = '–';

export function labelName(label: Label): string {
  const names: Record<Label, string> = {
    imported: t('Imported'),
    unclaimed: t('Unclaimed'),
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
  return share === undefined ? NO_FIGURE : formatPercent(share);
}

/** It is 0% only without a win, and 100% only without a loss. */
export function formatWinRate(wins: number, games: number): string {
  return games > 0 ? formatPercent(toPercent(wins / games) / 100) : NO_FIGURE;
}

export function formatRate(rate: number | undefined): string {
  return rate === undefined ? NO_FIGURE : formatTwoDecimals(rate);
}

export function figuresOf(measures: KnownMeasures): Figure[] {
  const { timeMs, bbbv = NO_FIGURE, solvedBbbv = NO_FIGURE } = measures;
  return [
    { name: t('Time'), value: formatSeconds(timeMs) },
    {
      name: t('3BV'),
      value: solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`,
      meaning: solvedBbbv === bbbv ? t('clicks the board needs') : t('of the clicks it needs'),
    },
    {
      name: t('3BV/s'),
      value: formatRate(bbbvPerSecond(measures)),
      meaning: t('your speed'),
    },
    { name: t('Efficiency'), value: formatShare(efficiency(measures)), meaning: t('3BV per click') },
  ];
}

/** In a puzzle, speed and clicks say nothing. */
export function resultFigures({ measures }: ResultReport, puzzle: PuzzleProgress | undefined): Figure[] {
  if (!puzzle) return figuresOf(measures);
  return [
    { name: t('Time'), value: formatTime(measures.timeMs) },
    { name: t('Slips'), value: String(puzzle.slips) },
    { name: t('Hints'), value: String(puzzle.hints) },
  ];
}

/** The measures behind the plain result. */
export function moreFiguresOf(measures: KnownMeasures): Figure[] {
  const count = (value: number | undefined): string => (value === undefined ? NO_FIGURE : String(value));
  const estimate = estimatedMs(measures);
  return [
    {
      name: t('Estimated time'),
      value: estimate === undefined ? NO_FIGURE : formatSeconds(estimate),
      meaning: t('for all, at this pace'),
    },
    { name: t('Clicks/s'), value: formatRate(clicksPerSecond(measures)), meaning: t('wasted ones too') },
    {
      name: t('Correctness'),
      value: formatShare(correctness(measures)),
      meaning: t('clicks with an effect'),
    },
    { name: t('Throughput'), value: formatRate(throughput(measures)), meaning: t('3BV per such click') },
    { name: t('ZiNi'), value: count(measures.zini), meaning: t('clicks with good chords') },
    { name: t('Openings'), value: count(measures.openings), meaning: t('areas that open at once') },
    { name: t('Islands'), value: count(measures.islands), meaning: t('groups of lone numbers') },
  ];
}

export const measuresText = {
  title: (): string => t('Measures'),
  more: (): string => t('More measures'),
  speed: (rate: number | undefined): string => t('{rate} 3BV/s', { rate: formatRate(rate) }),
};

export function describeEnding(won: boolean): string {
  return won ? t('You won') : t('You lost');
}

function describeRanking(timeMs: number, { rank, bestMs, isFirstWin }: Ranking): string {
  if (bestMs === undefined)
    return isFirstWin ? t('Your first win at this level!') : t('Your first time to beat at this level.');
  const names = { rank: rank ?? 0, gap: formatTime(Math.abs(timeMs - bestMs)), best: formatTime(bestMs) };
  if (rank === 1) return t('New best time! It beats {best} by {gap}.', names);
  return rank === undefined
    ? t('{gap} behind your best time of {best}.', names)
    : t('Number {rank} of your times, {gap} behind your best of {best}.', names);
}

/** How a result stands among the player's others, or why it does not. */
export function describeStanding(game: Snapshot, result: ResultReport): string | undefined {
  const { status, labels, mode, challenge } = game;
  const { timeMs } = result.measures;
  if (result.endedElsewhere) return describeVoidResult(result);
  if (challenge) return compareWithSender(game);
  if (mode.daily) return undefined;
  if (result.ranking) return describeRanking(timeMs, result.ranking);
  if (status !== 'won') return undefined;
  if (game.puzzle && game.puzzle.slips + game.puzzle.hints > 0)
    return t('Only a solve without slips or hints sets a best time.');
  return labels.length > 0 ? t('Only a fresh board, cleared without help, sets a best time.') : undefined;
}

export function describeVoidResult({ endedElsewhere }: ResultReport): string | undefined {
  return endedElsewhere
    ? t('This result does not count: the game had already ended in another window.')
    : undefined;
}
