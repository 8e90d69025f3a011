import { squareCount } from '../engine/grid';
import { TECHNIQUES, type Technique } from '../engine/techniques';
import type { Score } from './score';
import { standingOf } from './standing';

const MOST_GAMES = 30;
export const LEAST_GAMES = 5;
const LEAST_MOVES = 5;
/** A game with fewer clicks shows no habit, and a larger board takes too long to go through. */
const TELLING = { leastClicks: 10, mostSquares: 2500 };
/** A longer wait was most likely spent on something else. */
const LONGEST_MS = 30_000;

export interface TechniqueTimes {
  games: number;
  /** The mean of all moves. Against their median, the commonest technique would always seem the slowest. */
  usualMs: number;
  /** The costliest first. Empty if there are too few games. */
  techniques: { technique: Technique; moves: number; meanMs: number; lostMsPerGame: number }[];
}

/** `scores` are in order of play. */
export function gamesToTime(scores: Score[]): Score[] {
  return scores
    .filter(
      (score) =>
        !score.puzzle &&
        score.clicks >= TELLING.leastClicks &&
        squareCount(score) <= TELLING.mostSquares &&
        standingOf(score).counts,
    )
    .slice(-MOST_GAMES);
}

function meanOf(steps: { ms: number }[]): number {
  return steps.reduce((sum, { ms }) => sum + Math.min(ms, LONGEST_MS), 0) / Math.max(1, steps.length);
}

export function techniqueTimesOf(games: { technique?: Technique; ms: number }[][]): TechniqueTimes {
  const steps = games.length < LEAST_GAMES ? [] : games.flat();
  const usualMs = meanOf(steps);
  const techniques = TECHNIQUES.flatMap((technique) => {
    const times = steps.filter((step) => step.technique === technique);
    const meanMs = meanOf(times);
    const lostMsPerGame = Math.max(0, ((meanMs - usualMs) * times.length) / games.length);
    return times.length < LEAST_MOVES ? [] : { technique, moves: times.length, meanMs, lostMsPerGame };
  });
  return {
    games: games.length,
    usualMs,
    techniques: techniques.sort((a, b) => b.lostMsPerGame - a.lostMsPerGame),
  };
}
