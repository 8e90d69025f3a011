import { Board } from '../../engine/board';
import { upToMove, type Game } from '../../engine/game';
import { proveSquare, type Proof } from '../proofs/hint';
import { Grader, type Grade } from './grader';

export interface Verdict {
  grade: Grade;
  /** For a mistake. */
  proof?: Proof;
}

/** Judges the last move of a game. */
export function verdictOn(game: Game): Verdict {
  const last = game.moves.length - 1;
  const board = Board.after(upToMove(game, last));
  const grader = new Grader(board, game.layout);
  const grade = grader.grade(game.moves[last]);
  if (grade.kind !== 'mistake' || !grader.odds) return { grade };
  return { grade, proof: proveSquare(board.size, board.squares, grader.odds, grade.square) };
}
