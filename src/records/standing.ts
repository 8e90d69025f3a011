import type { Score } from './score';

/** A reason why a game can set no best time. */
export type Label = 'practice' | 'known-board' | 'assisted' | 'auto-flagged' | 'first-click-win';

export interface Standing {
  labels: Label[];
  /** It counts among the games, and for the win rate and the streaks. */
  countsAsPlayed: boolean;
  /** It can be a best time, and counts for the charts and the means. */
  countsForTimes: boolean;
}

/** What a game counts for. Nothing else decides this. */
export function standingOf(game: Pick<Score, 'origin' | 'assists' | 'result' | 'wonByFirstClick'>): Standing {
  const { origin, assists, result, wonByFirstClick } = game;
  const labels: Label[] = [];
  if (origin !== 'dealt' && origin !== 'daily')
    labels.push(origin === 'practice' ? 'practice' : 'known-board');
  if (assists.some((assist) => assist !== 'autoFlag')) labels.push('assisted');
  if (assists.includes('autoFlag')) labels.push('auto-flagged');
  if (wonByFirstClick) labels.push('first-click-win');
  return {
    labels,
    countsAsPlayed: result !== 'unfinished' && origin !== 'practice',
    countsForTimes: result === 'won' && labels.length === 0,
  };
}
