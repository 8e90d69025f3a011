import type { Score } from './score';

/** All but `imported` are reasons why a game can set no best time. */
export type Label = 'imported' | 'practice' | 'known-board' | 'assisted' | 'auto-flagged' | 'first-click-win';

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
  if (origin === 'practice' || origin === 'imported') labels.push(origin);
  if (origin === 'file' || origin === 'code') labels.push('known-board');
  if (assists.some((assist) => assist !== 'autoFlag')) labels.push('assisted');
  if (assists.includes('autoFlag')) labels.push('auto-flagged');
  if (wonByFirstClick) labels.push('first-click-win');
  return {
    labels,
    countsAsPlayed: result !== 'unfinished' && origin !== 'practice',
    countsForTimes: result === 'won' && labels.every((label) => label === 'imported'),
  };
}
