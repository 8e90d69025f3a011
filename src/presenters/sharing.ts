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

export async function recordOfPasted(text: string, work: Work): Promise<GameRecord> {
  const { mode, challenge, ...transcript } = await work.run('readBoardText', [text]);
  const game = toGame(transcript, mode);
  // A puzzle that logic does not clear could never be finished.
  return { ...recordOf(mode ? await work.run('withTrueMode', [game]) : game, 'code'), challenge };
}
