import { Board } from '../../engine/board';
import { upToMove, type Game, type Move } from '../../engine/game';
import { inPercent, type PercentOdds } from '../../engine/percent';
import { EXPLODED } from '../../engine/square';
import type { Odds } from '../odds/probabilities';
import { Prover, type Proof } from '../proofs/hint';
import type { Grade } from './grade';
import { Grader } from './grader';

/** A move's grade, with what it takes to show why. */
export interface Verdict {
  grade: Grade;
  square: number;
  /** The board as the player saw it, before the move. */
  seen: Uint8Array;
  /** Of the square that was mistaken or soundly opened, or of the safe square that a needless guess passed over. */
  proof?: Proof;
  /** For any other guess. */
  odds?: PercentOdds;
}

/** Call it before the board plays the move. */
export function verdictFor(board: Board, move: Move, grade: Grade, knownOdds?: Odds): Verdict {
  const verdict = { grade, square: move.square, seen: board.evidence };
  if (grade.kind === 'wasted' || (grade.kind === 'sound' && grade.reason !== 'proved')) return verdict;
  // A mine that the player has hit before needs no proof.
  if (grade.kind === 'mistake' && verdict.seen[grade.square] === EXPLODED) return verdict;
  const prover = new Prover(board.size, verdict.seen, knownOdds);
  if (grade.kind === 'mistake') return { ...verdict, proof: prover.prove([grade.square]) };
  if (grade.kind === 'needless-guess') return { ...verdict, proof: prover.proveSafeSquare(move.square) };
  const opened = board.targetsOf(move).find((target) => prover.safe.includes(target));
  if (grade.kind === 'sound' && opened !== undefined) return { ...verdict, proof: prover.prove([opened]) };
  return { ...verdict, odds: inPercent(prover.odds) };
}

/** Judges the last move of a game. */
export function verdictOn(game: Game): Verdict {
  const last = game.moves.length - 1;
  const board = Board.after(upToMove(game, last));
  const grader = new Grader(board, game);
  const grade = grader.grade(game.moves[last]);
  return verdictFor(board, game.moves[last], grade, grader.knownOdds);
}
