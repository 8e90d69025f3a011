import { Board } from './board';
import { Units } from './board-measures';
import { allMoves, type Game } from './game';
import { FLAG, isOpen } from './square';

/** How a game stood after a move. */
export interface Progress {
  timeMs: number;
  solvedBbbv: number;
  /** The clicks so far that opened something, or set a square's first flag. */
  effectiveClicks: number;
}

/** For the start, and then for each move, the given ones included. */
export function progressOf(game: Game): { steps: Progress[]; usedFlags: boolean; bbbv: number } {
  const steps = [{ timeMs: 0, solvedBbbv: 0, effectiveClicks: 0 }];
  if (!game.layout) return { steps, usedFlags: false, bbbv: 0 };
  const { openingOf, openings, isLone, bbbv } = new Units(game.layout);
  const closedZeros = new Int32Array(openings + 1);
  for (const opening of openingOf) closedZeros[opening]++;
  const board = Board.covered(game);
  const flagged = new Set<number>();
  let { solvedBbbv, effectiveClicks } = steps[0];
  for (const move of allMoves(game)) {
    const opens = board.targetsOf(move).length > 0;
    const flagsBefore = flagged.size;
    const changed = board.play(move);
    if (!opens && changed.length > 0 && board.squares[move.square] === FLAG) flagged.add(move.square);
    for (const square of changed)
      if (isOpen(board.squares[square]))
        solvedBbbv +=
          isLone[square] + Number(openingOf[square] > 0 && --closedZeros[openingOf[square]] === 0);
    effectiveClicks += Number(opens || flagged.size > flagsBefore);
    steps.push({ timeMs: move.timeMs, solvedBbbv, effectiveClicks });
  }
  return { steps, usedFlags: flagged.size > 0, bbbv };
}
