import { Board } from '../engine/board';
import type { Game, Move } from '../engine/game';
import { distance, neighbours } from '../engine/grid';
import { positionOf } from '../engine/position';
import { FLAG, HIDDEN, isOpen } from '../engine/square';
import { formatRisk, placeOf } from '../engine/words';
import { proveSquare, type Hint } from './hints';
import { analyse, STEPS_PER_POSITION, type Odds } from './probabilities';

/** For a whole game. Far more than any game on a standard board needs. */
const STEPS_PER_GAME = 150_000_000;

export type GradeKind = 'sound' | 'wasted' | 'forced-guess' | 'needless-guess' | 'mistake' | 'ungraded';

export interface Grade {
  kind: GradeKind;
  text: string;
  /** The square that the grade is about: the certain one that was missed or mistaken, or the safest. */
  square?: number;
}

/** Grades moves on what was visible when they were made. */
export class Grader {
  odds?: Odds;
  private oddsOpenCount = -1;
  private steps = STEPS_PER_GAME;

  constructor(
    private readonly board: Board,
    private readonly game: Game,
  ) {}

  /** Call it before the board plays the move. */
  grade(move: Move): Grade {
    const { board } = this;
    if (move.kind === 'flag' || move.kind === 'cycle') return this.gradeMark(move.square);
    const targets = board.targetsOf(move);
    if (targets.length === 0) return { kind: 'wasted', text: 'This click changed nothing.' };
    if (board.status === 'ready')
      return { kind: 'sound', text: 'The first click, with nothing to go on yet.' };
    // What was proved once stays proved, which spares most moves a new count.
    const areSafe = (): boolean => targets.every((square) => this.odds?.probabilities[square] === 0);
    const odds = areSafe() ? this.odds : this.currentOdds();
    if (odds && areSafe()) return { kind: 'sound', text: 'Provably safe.' };
    return odds ? this.gradeRisk(move, targets, odds) : UNGRADED;
  }

  private gradeMark(square: number): Grade {
    const state = this.board.squares[square];
    if (isOpen(state)) return { kind: 'wasted', text: 'This click changed nothing.' };
    // A real mine cannot be provably safe, so only other flags need a count.
    if (
      state === HIDDEN &&
      !this.game.layout?.mineAt[square] &&
      this.currentOdds()?.probabilities[square] === 0
    ) {
      return {
        kind: 'mistake',
        square,
        text: 'A mistake: this square was provably safe, so the flag was wrong.',
      };
    }
    return { kind: 'sound', text: '' };
  }

  private gradeRisk(move: Move, targets: number[], { exact, probabilities }: Odds): Grade {
    const { size, squares } = this.board;
    const flags =
      move.kind === 'chord' ? neighbours(size, move.square).filter((square) => squares[square] === FLAG) : [];
    const wrongFlag = flags.find((square) => probabilities[square] === 0);
    const riskiest = targets.reduce((a, b) => (probabilities[b] > probabilities[a] ? b : a));
    if (wrongFlag !== undefined) {
      return {
        kind: 'mistake',
        square: wrongFlag,
        text: 'A mistake: the chord trusted a flag that was provably wrong.',
      };
    }
    if (probabilities[riskiest] === 1) {
      return {
        kind: 'mistake',
        square: riskiest,
        text: `A mistake: ${placeOf(size, riskiest)} was provably a mine.`,
      };
    }

    const safest = this.safestNear(move.square, probabilities);
    const about = exact ? '' : 'about ';
    const risk =
      move.kind === 'chord'
        ? `the chord trusted an unproved flag, and its riskiest square had a risk of ${about}${formatRisk(probabilities[riskiest])}`
        : `the risk was ${about}${formatRisk(probabilities[riskiest])}`;
    if (probabilities[safest] === 0) {
      return {
        kind: 'needless-guess',
        square: safest,
        text: `A needless guess: ${risk}, while ${placeOf(size, safest)} was provably safe.`,
      };
    }
    if (!exact) return { ...UNGRADED, text: `A guess in a position too tangled to solve exactly: ${risk}.` };
    const wasSafest = probabilities[riskiest] - probabilities[safest] < 1e-9;
    const better = wasSafest
      ? "as low as the safest square's"
      : `and the safest square, ${placeOf(size, safest)}, had ${formatRisk(probabilities[safest])}`;
    return {
      kind: 'forced-guess',
      square: wasSafest ? undefined : safest,
      text: `A forced guess: ${risk}, ${better}.`,
    };
  }

  private safestNear(near: number, probabilities: Float64Array): number {
    const { size, squares } = this.board;
    let [best, least] = [near, Infinity];
    squares.forEach((state, square) => {
      if (isOpen(state)) return;
      // The distance only breaks ties, and a proved square beats any that is merely unlikely.
      const cost =
        probabilities[square] + Number(probabilities[square] > 0) + 1e-12 * distance(size, square, near);
      if (cost < least) [best, least] = [square, cost];
    });
    return best;
  }

  private currentOdds(): Odds | undefined {
    const { size, squares, openCount } = this.board;
    if (this.oddsOpenCount === openCount) return this.odds;
    if (this.steps < 0) return undefined;
    const budget = { steps: STEPS_PER_POSITION };
    this.odds = analyse(positionOf(size, squares), budget);
    this.oddsOpenCount = openCount;
    this.steps -= 4 * (STEPS_PER_POSITION - budget.steps) + 4 * squares.length;
    return this.odds;
  }
}

const UNGRADED: Grade = { kind: 'ungraded', text: 'Not graded: the game is too large to work out in full.' };

export interface Verdict {
  kind: GradeKind;
  text: string;
  /** What to mark on the board, and for a mistake its proof. */
  hint?: Hint;
}

/** Judges the last move of a game. */
export function verdictOn(game: Game): Verdict {
  const board = Board.after({ ...game, moves: game.moves.slice(0, -1) });
  const grader = new Grader(board, game);
  const { kind, text, square } = grader.grade(game.moves[game.moves.length - 1]);
  if (square === undefined || !grader.odds) return { kind, text };
  if (kind === 'mistake')
    return { kind, text, hint: proveSquare(game.size, board.squares, grader.odds, square) };
  return {
    kind,
    text,
    hint: { kind: kind === 'needless-guess' ? 'safe' : 'guess', square, clues: [], text: '', chain: [] },
  };
}
