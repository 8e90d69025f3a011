// The positions from which a game that was played can be played again.
import { Board } from './board';
import { allMoves, isFinished, upToMove, type Game } from './game';

/** A game that comes with the position after the player's first `count` moves, or just before the last of all. */
export function startingAfter(game: Game, count: number): Game {
  const shown = upToMove(game, count);
  const start = isFinished(Board.after(shown).status) ? upToMove(game, shown.moves.length - 1) : shown;
  const givenMoves = allMoves(start);
  // Another program's rule is kept only where its moves must lead to the same position.
  const flagsStopCascade = game.rules.flagsStopCascade && givenMoves.length > 0;
  return { rules: { ...game.rules, flagsStopCascade }, layout: game.layout, givenMoves, moves: [] };
}

/** The first square that was opened, unless that was a mine. */
export function startSquare(game: Game): number | undefined {
  const board = Board.covered(game);
  const first = allMoves(game).find((move) => board.play(move).length > 0 && board.status !== 'ready');
  return board.status === 'lost' ? undefined : first?.square;
}
