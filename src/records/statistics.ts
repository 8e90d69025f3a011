import { sizeOf, type Size } from '../engine/grid';
import { bbbvPerSecond, efficiency } from '../engine/measures';
import { modeOf, type Mode } from '../engine/mode';
import { groupOf, type Score } from './score';
import { standingOf } from './standing';

const BEST_TIMES = 10;
const RECENT_GAMES = 20;

export interface Totals {
  /** Won or lost. */
  games: number;
  wins: number;
  unfinished: number;
  streak: number;
  bestStreak: number;
  meanBbbvPerSecond?: number;
  meanEfficiency?: number;
}

/** The records of one level in one mode. */
export interface Statistics {
  group: string;
  groups: { key: string; size: Size; mode: Mode }[];
  totals: Totals;
  /** The wins that count for a best time. */
  wins: { gameNumbers: number[]; seconds: number[] };
  bestTimes: Score[];
  recent: Score[];
}

function mean(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;
}

function totalsOf(all: Score[], played: Score[], timed: Score[]): Totals {
  let [wins, streak, bestStreak] = [0, 0, 0];
  for (const { result } of played) {
    wins += Number(result === 'won');
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: played.length,
    wins,
    unfinished: all.filter(({ result }) => result === 'unfinished').length,
    streak,
    bestStreak,
    meanBbbvPerSecond: mean(timed.map(bbbvPerSecond).filter((speed) => speed !== undefined)),
    meanEfficiency: mean(timed.map(efficiency)),
  };
}

/** For the level and mode `chosen` if it has games, or else for the last one played. `scores` are in order of play. */
export function statisticsOf(scores: Score[], chosen?: string): Statistics | undefined {
  const groups = new Map<string, Score[]>();
  for (const score of scores) {
    const key = groupOf(score);
    const group = groups.get(key);
    if (group) group.push(score);
    else groups.set(key, [score]);
  }
  const last = scores.findLast(({ result }) => result !== 'unfinished') ?? scores.at(-1);
  if (!last) return undefined;
  const group = chosen && groups.has(chosen) ? chosen : groupOf(last);
  const all = groups.get(group) ?? [];
  const played = all.filter((score) => standingOf(score).countsAsPlayed);
  const gameNumbers = played.flatMap((score, index) => (standingOf(score).countsForTimes ? index + 1 : []));
  const timed = gameNumbers.map((number) => played[number - 1]);

  return {
    group,
    groups: [...groups]
      .sort(
        ([, [a]], [, [b]]) => a.mines - b.mines || a.rows - b.rows || Number(a.noGuess) - Number(b.noGuess),
      )
      .map(([key, [score]]) => ({ key, size: sizeOf(score), mode: modeOf(score) })),
    totals: totalsOf(all, played, timed),
    wins: { gameNumbers, seconds: timed.map(({ timeMs }) => timeMs / 1000) },
    bestTimes: timed.toSorted((a, b) => a.timeMs - b.timeMs).slice(0, BEST_TIMES),
    recent: all.slice(-RECENT_GAMES).reverse(),
  };
}
