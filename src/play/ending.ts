// What comes after the last move.
import { Board } from '../engine/board';
import { upToMove, type Game } from '../engine/game';
import { EXPLODED } from '../engine/square';
import { startingAfter } from '../engine/starts';
import type { Result } from '../protocol/snapshot';
import { recordOf, type GameRecord } from '../records/record';
import type { Work } from '../worker/client';
import type { GameServices } from './services';

/** Each part comes when the worker has it. The result stands without them, should the worker fail. */
export function laterPartsOfResult(game: Game, isLost: boolean, work: Work): Promise<Partial<Result>>[] {
  const { noGuess, guesses } = game.rules;
  return [
    isLost && work.run('verdictOn', [game]).then((verdict) => ({ verdict })),
    guesses && work.run('countFreeGuesses', [game]).then((freeGuesses) => ({ freeGuesses })),
    noGuess && work.run('logicOfGame', [game]).then((logic) => ({ logic })),
    work.run('missesIn', [game]).then((misses) => ({ missed: misses.at(0)?.technique })),
  ].flatMap((part) => (part ? part.catch(() => ({})) : []));
}

/** The board before the fatal move, with only the mines that it hit. */
export function unspoiledSquares(lost: Game, end: Board): Uint8Array {
  const { squares } = Board.after(upToMove(lost, lost.moves.length - 1));
  return squares.map((state, square) => (end.squares[square] === EXPLODED ? EXPLODED : state));
}

/** The hardest step shows most of the board, so it waits along with the mines. */
export function unspoiledResult(result: Result): Result {
  return result.hidesMines && result.logic ? { ...result, logic: { level: result.logic.level } } : result;
}

/** Practice from just before the fatal move. A classic loss has shown all its mines, so those that can move do. */
export async function recordAfterUndo(lost: GameRecord, services: GameServices): Promise<GameRecord> {
  const layout = lost.rules.noGuess
    ? undefined
    : await services.work.run('layoutAfterUndo', [lost, services.seed()]);
  const game = { ...startingAfter(lost, lost.moves.length), layout: layout ?? lost.layout };
  return { ...recordOf(await services.work.run('withTrueMode', [game]), 'practice'), assists: lost.assists };
}
