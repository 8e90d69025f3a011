import { Board } from '../../engine/board';
import type { Game, TimedMove } from '../../engine/game';
import type { Grade } from './grade';
import { Grader } from './grader';

const HESITATIONS = 3;
/** A wait is a hesitation if it lasts a second, and this many times the game's usual wait. */
const HESITATION = { leastMs: 1000, timesUsual: 2 };

export interface GradedMove extends TimedMove {
  grade: Grade;
  /** What the move's square showed afterwards. */
  state: number;
  /** Set for the longest hesitations. */
  waitedMs?: number;
  /** Each is `square * 16 + state`, so that a page can seek without knowing the rules. */
  changes: number[];
}

function markHesitations(moves: GradedMove[]): void {
  const waits = moves
    .map((move, index) => ({ move, ms: index > 0 ? move.timeMs - moves[index - 1].timeMs : 0 }))
    .sort((a, b) => b.ms - a.ms);
  const least = Math.max(HESITATION.leastMs, HESITATION.timesUsual * (waits.at(waits.length >> 1)?.ms ?? 0));
  for (const { move, ms } of waits.slice(0, HESITATIONS)) if (ms >= least) move.waitedMs = ms;
}

/** Plays a game through from the position that it came with, grading each move on what was visible then. */
export function gradeGame(game: Game): GradedMove[] {
  const board = Board.before(game);
  const grader = new Grader(board, game.layout);
  const moves = game.moves.map((move): GradedMove => {
    const grade = grader.grade(move);
    const changes = board.play(move).map((square) => square * 16 + board.squares[square]);
    return { ...move, grade, changes, state: board.squares[move.square] };
  });
  markHesitations(moves);
  return moves;
}
