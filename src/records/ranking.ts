/** Only this many times are kept for each level and mode, so that a win costs the same however many there are. */
export const RANKED_TIMES = 100;

/** Where a win stands among the earlier ones of its level and mode. */
export interface Ranking {
  /** From 1. Absent for a time that is too slow to be ranked. */
  rank?: number;
  /** The best before this one. */
  bestMs?: number;
}

/** `earlierMs` are in order, the fastest first. A time that equals another ranks behind it. */
export function rankingOf(timeMs: number, earlierMs: number[]): Ranking {
  const rank = 1 + earlierMs.filter((other) => other <= timeMs).length;
  return { rank: rank <= RANKED_TIMES ? rank : undefined, bestMs: earlierMs.at(0) };
}
