import { squareCount } from '../engine/grid';
import { TECHNIQUES, type Technique } from '../engine/techniques';
import { groupOf, type Score } from './score';
import { standingOf } from './standing';

const MOST_GAMES = 30;
export const LEAST_GAMES = 5;
const LEAST_MOVES = 5;
/** A game with fewer clicks shows no habit, and a larger board takes too long to go through. */
const TELLING = { leastClicks: 10, mostSquares: 2500 };
/** A longer wait was most likely spent on something else. */
const LONGEST_MS = 30_000;
const LEAST_ADVISED_MS = 1000;

interface Step {
  technique?: Technique;
  ms: number;
}

export interface TechniqueTime {
  technique: Technique;
  moves: number;
  meanMs: number;
  /** Beyond what as many steps of single numbers take. */
  lostMsPerGame: number;
}

export interface TechniqueTimes {
  games: number;
  /** The mean of the steps of single numbers. */
  simpleMs: number;
  /** The costliest first. Empty if there are too few games. */
  techniques: TechniqueTime[];
  /** The costliest of those that are clear of chance and worth practising. */
  advice?: TechniqueTime;
}

/** The latest of one level that had no help. `scores` are in order of play. */
export function gamesToTime(scores: Score[], group: string): Score[] {
  const games: Score[] = [];
  for (let index = scores.length - 1; index >= 0 && games.length < MOST_GAMES; index--) {
    const score = scores[index];
    if (score.puzzle || score.clicks < TELLING.leastClicks || squareCount(score) > TELLING.mostSquares)
      continue;
    const { counts, labels } = standingOf(score);
    if (counts && labels.every((label) => label === 'imported') && groupOf(score) === group)
      games.push(score);
  }
  return games;
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const meanOf = (values: number[]): number => sumOf(values) / Math.max(1, values.length);
const isSimple = (technique: Technique | undefined): boolean => technique?.startsWith('all-') === true;

function timesOf(steps: Step[], isWanted: (technique: Technique | undefined) => boolean): number[] {
  return steps.filter(({ technique }) => isWanted(technique)).map(({ ms }) => Math.min(ms, LONGEST_MS));
}

/** Student's t-test, one-sided at about 0.5%, since nine techniques each get their chance to stand out. */
function isClearOfChance(losses: number[]): boolean {
  const [mean, freedom] = [meanOf(losses), losses.length - 1];
  const variance = sumOf(losses.map((loss) => (loss - mean) ** 2)) / freedom;
  return mean > (2.58 + 8 / freedom) * Math.sqrt(variance / losses.length);
}

/** `times` has a list for each game. So has the result: what they took beyond `usualMs` each. */
function lossesOf(times: number[][], usualMs: number): number[] {
  return times.map((ofGame) => sumOf(ofGame) - usualMs * ofGame.length);
}

export function techniqueTimesOf(games: Step[][]): TechniqueTimes {
  const simpleMs = meanOf(timesOf(games.flat(), isSimple));
  const timed = (games.length < LEAST_GAMES ? [] : TECHNIQUES).flatMap((technique) => {
    const times = games.map((steps) => timesOf(steps, (other) => other === technique));
    const { length: moves } = times.flat();
    const lostMsPerGame = Math.max(0, meanOf(lossesOf(times, simpleMs)));
    const time = { technique, moves, meanMs: meanOf(times.flat()), lostMsPerGame };
    return moves < LEAST_MOVES || isSimple(technique) ? [] : { time, times };
  });
  timed.sort((a, b) => b.time.lostMsPerGame - a.time.lostMsPerGame);
  // Everyone takes longer over two numbers than over one, so a weakness must stand out from the other techniques too.
  const advice = timed.find(({ time, times }) => {
    const others = timed
      .flatMap((other) => (other.time === time ? [] : other.time.meanMs))
      .sort((a, b) => a - b);
    const losses = lossesOf(times, Math.max(simpleMs, others.at(others.length >> 1) ?? 0));
    return meanOf(losses) >= LEAST_ADVISED_MS && isClearOfChance(losses);
  });
  return { games: games.length, simpleMs, techniques: timed.map(({ time }) => time), advice: advice?.time };
}
