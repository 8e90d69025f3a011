// What this file exports is a promise to callers: fields may be added to the results, but none changes or goes.
import { withReadableErrors } from '../text/problems';
import * as grade from './grades/grade';
import * as guess from './odds/guess';
import * as odds from './odds/probabilities';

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
