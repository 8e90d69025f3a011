// What this file exports is a promise to callers: fields may be added to the results, but none changes or goes.
import { squaresIn, type Position } from '../engine/position';
import { cardsOf } from '../text/hints';
import { withReadableErrors } from '../text/problems';
import * as grade from './grades/grade';
import * as guess from './odds/guess';
import * as odds from './odds/probabilities';
import { findHint } from './proofs/hint';

export type { Size } from '../engine/grid';
export type { Position } from '../engine/position';
export type { Logic } from '../engine/mode';
export { measureBoard } from '../engine/board-measures';
export { dailyBoard } from './deal/daily';
export { generateNoGuess } from './deal/no-guess';
export { generatePuzzle } from './deal/puzzle';
export { generateDrill } from './drills/drill';
export { redraw } from './odds/redraw';

export const bestGuess = withReadableErrors(guess.bestGuess);
export const gradeMove = withReadableErrors(grade.gradeMove);
export const mineProbabilities = withReadableErrors(odds.mineProbabilities);

export interface Explanation {
  safe: number[];
  mines: number[];
  supposes: boolean;
  /** What a sighted player reads after the nudge, with a word for each sign. */
  cards: string[];
}

/** The hint that `?` gives. */
export const explainHint = withReadableErrors((position: Position, flags: number[]): Explanation => {
  const hint = findHint(position, squaresIn(position, flags), 0);
  const { safe = [], mines = [], steps = [] } = hint.kind === 'guess' ? {} : hint.finding;
  return {
    safe,
    mines,
    supposes: steps.some(({ kind }) => kind === 'suppose'),
    cards: cardsOf(position, hint),
  };
});
