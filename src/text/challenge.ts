import { t } from '@vscode/l10n';
import type { Challenge } from '../engine/challenge';
import type { Score } from '../records/score';
import { gameName } from './modes';
import { countSlips } from './puzzles';
import { formatTime, listOf, paragraphOf } from './units';

export const challengeText = {
  copy: (): string => t('Copy Challenge'),
  copied: (): string => t('Minesweeper: the challenge is on the clipboard.'),
};

/** For a chat. The reader may never have heard of the command. */
export function challengeLine(score: Score, code: string): string {
  const names = {
    game: gameName(score, { ...score, daily: undefined }),
    time: formatTime(score.timeMs),
    code,
  };
  return score.result === 'won'
    ? t(
        'I cleared {game} in {time}. Can you? Copy this, and run "Minesweeper: Play Board from Clipboard". {code}',
        names,
      )
    : t(
        'I lost {game} after {time}. Can you win? Copy this, and run "Minesweeper: Play Board from Clipboard". {code}',
        names,
      );
}

export function describeChallenge({ isWon, timeMs, slips, wasHelped }: Challenge): string {
  if (!isWon) return t('The sender lost after {time}.', { time: formatTime(timeMs) });
  const result = listOf(
    [formatTime(timeMs), slips > 0 ? countSlips(slips) : [], wasHelped ? t('with help') : []].flat(),
  );
  return t('The sender took {result}.', { result });
}

export function compareWith(sent: Challenge, isWon: boolean, timeMs: number): string {
  const gap = formatTime(Math.abs(timeMs - sent.timeMs));
  const race =
    timeMs <= sent.timeMs ? t('You were {gap} faster.', { gap }) : t('You were {gap} slower.', { gap });
  return paragraphOf(describeChallenge(sent), isWon && (sent.isWon ? race : t('You did better.')));
}
