// The grade of opening one square, on what the position shows.
import type { Position } from '../../engine/position';
import { bestGuess } from '../odds/guess';
import { owedSet } from '../odds/owed';
import { checkShape, leastRisk, mineProbabilities, type Odds } from '../odds/probabilities';

/** A guess is poor if its chance to survive is under this share of the safest square's. */
const LEAST_RELATIVE_SAFETY = 4 / 5;

/** The chance that a move took. For a chord, it is that of its riskiest square. */
export interface Gamble {
  probability: number;
  exact: boolean;
  byChord?: boolean;
}

export type Grade =
  | { kind: 'sound'; reason: 'first-click' | 'proved' | 'mark' }
  | { kind: 'wasted' }
  /** `square` is the certain one that was mistaken. */
  | { kind: 'mistake'; reason: 'opened-mine' | 'flagged-safe' | 'trusted-flag'; square: number }
  | { kind: 'needless-guess'; gamble: Gamble }
  /** A forced or a poor one, under rules that make it safe. */
  | { kind: 'free-guess' }
  /** `least` is the risk of the safest square, and `owed` the squares of a 50/50 that nothing could settle. */
  | { kind: 'forced-guess' | 'poor-guess'; gamble: Gamble; least: number; owed?: number[] }
  /** With a gamble, the position was too tangled. Without, the game's budget had run out. */
  | { kind: 'ungraded'; gamble?: Gamble };

export type OpeningGrade = Exclude<Grade, { kind: 'wasted' | 'free-guess' }>;

/** `gradeMove` with its reasons, for a caller that has the odds already. */
export function gradeOpening(position: Position, odds: Odds, square: number): OpeningGrade {
  const { exact, probabilities } = odds;
  const probability = probabilities[square];
  if (probability === 0) return { kind: 'sound', reason: 'proved' };
  if (probability === 1) return { kind: 'mistake', reason: 'opened-mine', square };
  const gamble = { probability, exact };
  // The square may be safe for a reason that was not found.
  if (!exact) return { kind: 'ungraded', gamble };

  const least = leastRisk(position, odds);
  const owed = owedSet(position, probabilities, square);
  if (owed) return { kind: 'forced-guess', gamble, least, owed };
  if (least === 0) return { kind: 'needless-guess', gamble };
  const isPoor =
    1 - probability < LEAST_RELATIVE_SAFETY * (1 - least) - 1e-9 && square !== bestGuess(position);
  return { kind: isPoor ? 'poor-guess' : 'forced-guess', gamble, least };
}

/** Grades the opening of a square. */
export function gradeMove(position: Position, opened: number): OpeningGrade['kind'] {
  checkShape(position, opened);
  return gradeOpening(position, mineProbabilities(position), opened).kind;
}
