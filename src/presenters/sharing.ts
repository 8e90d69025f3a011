// The lines that a player pastes into a chat, and the game that such a line starts.
import type { Challenge } from '../engine/challenge';
import type { Game } from '../engine/game';
import type { Layout } from '../engine/layout';
import { modeOf } from '../engine/mode';
import { startSquares } from '../engine/starts';
import { toGame } from '../engine/transcript';
import { recordOf, type GameRecord } from '../records/record';
import type { Work } from '../worker/client';

export function codeOf(game: Game, layout: Layout, work: Work, challenge?: Challenge): Promise<string> {
  return work.run('writeChallenge', [
    { layout, starts: startSquares(game), mode: modeOf(game.rules), challenge },
  ]);
}

async function isBoardOfItsDay(game: Game, work: Work): Promise<boolean> {
  if (!game.rules.daily || !game.rules.puzzle) return false;
  const { layout, given } = await work.run('dailyBoard', [game.rules.daily]);
  return [layout, given].join() === [game.layout?.mineAt, startSquares(game)].join();
}

/** A daily board that was sent is an attempt at that day, since the player could not play it afresh afterwards. */
export async function recordOfPasted(text: string, work: Work): Promise<GameRecord> {
  const { mode, challenge, ...transcript } = await work.run('readBoardText', [text]);
  const sent = toGame(transcript, mode);
  if (await isBoardOfItsDay(sent, work)) return { ...recordOf(sent, 'daily'), challenge };
  delete sent.rules.daily;
  // A puzzle that logic does not clear could never be finished.
  return { ...recordOf(mode ? await work.run('withTrueMode', [sent]) : sent, 'code'), challenge };
}
