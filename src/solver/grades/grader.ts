import type { Board } from '../../engine/board';
import type { Move } from '../../engine/game';
import { distance, neighbours } from '../../engine/grid';
import type { Layout } from '../../engine/layout';
import { positionOf } from '../../engine/position';
import { FLAG, HIDDEN, isOpen } from '../../engine/square';
import { analyse, STEPS_PER_POSITION, type Odds } from '../odds/probabilities';

/** For a whole game. Far more than any game on a standard board needs. */
const STEPS_PER_GAME = 150_000_000;

/** The chance that a move took. For a chord, it is that of its riskiest square. */
export interface Gamble {
  probability: number;
  exact: boolean;
  byChord: boolean;
}

/** `square` is the one to point at: the certain square that was missed or mistaken, or the safest. */
export type Grade =
  | { kind: 'sound'; reason: 'first-click' | 'proved' | 'mark' }
  | { kind: 'wasted' }
  | { kind: 'mistake'; reason: 'opened-mine' | 'flagged-safe' | 'trusted-flag'; square: number }
  | { kind: 'needless-guess'; gamble: Gamble; square: number }
  | { kind: 'forced-guess'; gamble: Gamble; safer?: { square: number; probability: number } }
  /** With a gamble, the position was too tangled. Without, the game's budget had run out. */
  | { kind: 'ungraded'; gamble?: Gamble };

/** Grades moves on what was visible when they were made. */
export class Grader {
  odds?: Odds;
  private oddsOpenCount = -1;
  private steps = STEPS_PER_GAME;

  /** The layout only saves work: a flag on a real mine cannot be provably wrong, so it needs no count. */
  constructor(
    private readonly board: Board,
    private readonly layout?: Layout,
  ) {}

  /** Call it before the board plays the move. */
  grade(move: Move): Grade {
    const { board } = this;
    if (move.kind === 'flag' || move.kind === 'cycle') return this.gradeMark(move.square);
    const targets = board.targetsOf(move);
    if (targets.length === 0) return { kind: 'wasted' };
    if (board.status === 'ready') return { kind: 'sound', reason: 'first-click' };
    // What was proved once stays proved, which spares most moves a new count.
    const areSafe = (): boolean => targets.every((square) => this.odds?.probabilities[square] === 0);
    const odds = areSafe() ? this.odds : this.currentOdds();
    if (!odds) return { kind: 'ungraded' };
    return areSafe() ? { kind: 'sound', reason: 'proved' } : this.gradeUnproved(move, targets, odds);
  }

  private gradeMark(square: number): Grade {
    const state = this.board.squares[square];
    if (isOpen(state)) return { kind: 'wasted' };
    const isProvablyWrong =
      state === HIDDEN && !this.layout?.mineAt[square] && this.currentOdds()?.probabilities[square] === 0;
    return isProvablyWrong
      ? { kind: 'mistake', reason: 'flagged-safe', square }
      : { kind: 'sound', reason: 'mark' };
  }

  private gradeUnproved(move: Move, targets: number[], { exact, probabilities }: Odds): Grade {
    const { size, squares } = this.board;
    const byChord = move.kind === 'chord';
    const wrongFlag = (byChord ? neighbours(size, move.square) : []).find(
      (square) => squares[square] === FLAG && probabilities[square] === 0,
    );
    if (wrongFlag !== undefined) return { kind: 'mistake', reason: 'trusted-flag', square: wrongFlag };
    const riskiest = targets.reduce((a, b) => (probabilities[b] > probabilities[a] ? b : a));
    if (probabilities[riskiest] === 1) return { kind: 'mistake', reason: 'opened-mine', square: riskiest };

    const gamble = { probability: probabilities[riskiest], exact, byChord };
    const square = this.safestNear(move.square, probabilities);
    const probability = probabilities[square];
    if (probability === 0) return { kind: 'needless-guess', gamble, square };
    if (!exact) return { kind: 'ungraded', gamble };
    const wasSafest = gamble.probability - probability < 1e-9;
    return { kind: 'forced-guess', gamble, safer: wasSafest ? undefined : { square, probability } };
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
