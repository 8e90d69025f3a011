import { levelOfDay } from '../engine/days';
import { gameOfPuzzle } from '../engine/puzzles';
import { recordOf } from '../records/record';
import type { GameServices } from './services';
import type { AllGames, Session } from './session';

/** Makes a day's board the window's game: the attempt that solved it, one that is not over, or else a new one. */
export async function playDaily(
  day: string,
  { library, session, work }: GameServices & { library: AllGames; session: Session },
): Promise<void> {
  const [puzzle, games] = await Promise.all([
    work.run('dailyBoard', [day]),
    library.allSoFar(),
    session.restore(),
  ]);
  const attempts = games.filter(({ daily, unclaimedNames }) => daily === day && !unclaimedNames);
  const first = attempts.find(({ origin, result }) => origin === 'daily' && result !== 'lost');
  const kept = first ?? attempts.findLast(({ result }) => result !== 'lost');
  if (kept && (await session.resume(kept.id, { takesEnded: true }))) return;
  const { current } = session;
  const isUntouched = current?.record.rules.daily === day && current.record.rules.puzzle && !current.isOver;
  // Before the daily board was a puzzle, an attempt could be lost.
  if (!isUntouched)
    session.start(
      recordOf(gameOfPuzzle(puzzle, levelOfDay(day), day), attempts.length > 0 ? 'practice' : 'daily'),
    );
}
