// What this file exports is a promise to callers: fields may be added to the results, but none changes or goes.
import { withReadableErrors } from '../text/problems';
import * as guess from './odds/guess';
import * as odds from './odds/probabilities';

export type { Size } from '../engine/grid';
export type { Position } from '../engine/position';
export { generateNoGuess } from './deal/no-guess';

export const bestGuess = withReadableErrors(guess.bestGuess);
export const mineProbabilities = withReadableErrors(odds.mineProbabilities);
