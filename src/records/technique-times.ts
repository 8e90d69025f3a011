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
  /** The median of all moves. */
  usualMs: number;
  /** The costliest first. Empty if there are too few games. */
  techniques: { technique: Technique; moves: number; meanMs: number; lostMsPerGame: number }[];
}

/** `scores` are in order of play. */
export function gamesToTime(scores: Score[]): Score[] {
  return scores
    .filter(
      (score) =>
        score.clicks >= TELLING.leastClicks &&
        squareCount(score) <= TELLING.mostSquares &&
        standingOf(score).countsAsPlayed,
    )
    .slice(-MOST_GAMES);
}

export function techniqueTimesOf(games: { technique?: Technique; ms: number }[][]): TechniqueTimes {
  const steps = games.length < LEAST_GAMES ? [] : games.flat();
  const usualMs =
    steps
      .map(({ ms }) => ms)
      .sort((a, b) => a - b)
      .at(steps.length >> 1) ?? 0;
  const techniques = TECHNIQUES.flatMap((technique) => {
    const times = steps
      .filter((step) => step.technique === technique)
      .map(({ ms }) => Math.min(ms, LONGEST_MS));
    const meanMs = times.reduce((sum, ms) => sum + ms, 0) / times.length;
    const lostMsPerGame = Math.max(0, ((meanMs - usualMs) * times.length) / games.length);
    return times.length < LEAST_MOVES ? [] : { technique, moves: times.length, meanMs, lostMsPerGame };
  });
  return {
    games: games.length,
    usualMs,
    techniques: techniques.sort((a, b) => b.lostMsPerGame - a.lostMsPerGame),
  };
}
