import { t } from '@vscode/l10n';
import type { Challenge } from '../engine/challenge';
import type { Size } from '../engine/grid';
import type { Mode } from '../engine/mode';
import type { Snapshot } from '../protocol/snapshot';
import { gameName } from './modes';
import { countSlips } from './puzzles';
import { formatTime, listOf, paragraphOf } from './units';

export const challengeText = {
  copy: (): string => t('Copy Challenge'),
  copied: (): string => t('Minesweeper: the challenge is on the clipboard.'),
};

function resultOf({ timeMs, slips, wasHelped }: Challenge): string {
  return listOf(
    [formatTime(timeMs), slips > 0 ? countSlips(slips) : [], wasHelped ? t('with help') : []].flat(),
  );
}

/** For a chat. The reader may never have heard of the command. */
export function challengeLine(game: Size & Mode, challenge: Challenge, code: string): string {
  const names = { game: gameName(game, game), time: resultOf(challenge), code };
  return challenge.isWon
    ? t(
        'I cleared {game} in {time}. Can you? Copy this, and run "Minesweeper: Play Board from Clipboard". {code}',
        names,
      )
    : t(
        'I lost {game} after {time}. Can you win? Copy this, and run "Minesweeper: Play Board from Clipboard". {code}',
        names,
      );
}

export function describeChallenge(sent: Challenge): string {
  return sent.isWon
    ? t('The sender took {result}.', { result: resultOf(sent) })
    : t('The sender lost after {time}.', { time: formatTime(sent.timeMs) });
}

/** Help counts before slips, and slips before the time. */
function verdictOn(own: Challenge, sent: Challenge): string {
  const gap = formatTime(Math.abs(own.timeMs - sent.timeMs));
  if (!sent.isWon || (sent.wasHelped && !own.wasHelped)) return t('You did better.');
  if (own.wasHelped && !sent.wasHelped) return t('You had help, and they had none.');
  if (own.slips !== sent.slips)
    return own.slips < sent.slips ? t('You slipped less.') : t('You slipped more.');
  return own.timeMs <= sent.timeMs
    ? t('You were {gap} faster.', { gap })
    : t('You were {gap} slower.', { gap });
}

/** Undefined unless the game was sent as a challenge, and is over. */
export function compareWithSender({
  challenge,
  status,
  labels,
  puzzle,
  result,
}: Snapshot): string | undefined {
  if (!challenge || !result) return undefined;
  const wasHelped = labels.some((label) => label !== 'known-board' && label !== 'first-click-win');
  const own = {
    isWon: status === 'won',
    timeMs: result.measures.timeMs,
    slips: puzzle?.slips ?? 0,
    wasHelped,
  };
  return paragraphOf(describeChallenge(challenge), own.isWon && verdictOn(own, challenge));
}
