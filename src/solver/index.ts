export type { Size } from '../engine/grid';
export type { Position } from '../engine/position';
export { bestGuess } from './guess';
export { generateNoGuess } from './no-guess';
export { mineProbabilities } from './probabilities';
