import { addDays } from '../engine/days';
import type { Score } from './score';

/** How a daily board has gone. */
export interface DayResult {
  day: string;
  isSolved: boolean;
  /** Only the first attempt sets one. */
  timeMs?: number;
  /** The attempt that solved it had help. */
  wasHelped: boolean;
}

/** For each day that has been tried. `scores` are in order of play. */
export function dayResultsOf(scores: Score[]): DayResult[] {
  const results = new Map<string, DayResult>();
  for (const { daily: day, origin, result, timeMs, assists, unclaimedNames } of scores) {
    if (day === undefined || unclaimedNames) continue;
    const isSolved = result === 'won';
    const setsTime = isSolved && origin === 'daily';
    if (results.get(day)?.isSolved && !setsTime) continue;
    results.set(day, {
      day,
      isSolved,
      timeMs: setsTime ? timeMs : undefined,
      wasHelped: isSolved && assists.length > 0,
    });
  }
  return [...results.values()];
}

/** The solved days without a gap up to today, or up to yesterday while today is still open. */
export function daysInARow(results: DayResult[], today: string): number {
  const solved = new Set(results.filter(({ isSolved }) => isSolved).map(({ day }) => day));
  const last = solved.has(today) ? today : addDays(today, -1);
  let count = 0;
  while (solved.has(addDays(last, -count))) count++;
  return count;
}

function isAttempt({ origin, hasBegun, unclaimedNames }: Score): boolean {
  return origin === 'daily' && hasBegun && !unclaimedNames;
}

/** Two windows or two machines can each take their game for a day's first attempt. The one that began first is. */
export function withLaterAttemptsAsPractice(scores: Score[]): Score[] {
  const startOf = ({ startedAt, playedAt }: Score): number => startedAt ?? playedAt;
  const latestFirst = scores
    .filter(isAttempt)
    .sort((a, b) => startOf(b) - startOf(a) || b.id.localeCompare(a.id));
  const firstAttempts = new Map(latestFirst.map((score) => [score.daily, score]));
  return scores.map((score) =>
    isAttempt(score) && firstAttempts.get(score.daily) !== score ? { ...score, origin: 'practice' } : score,
  );
}
