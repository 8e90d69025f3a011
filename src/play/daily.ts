import { dailyPlanOf } from '../engine/days';
import { classicRules } from '../engine/game';
import { layoutOf } from '../engine/layout';
import { recordOf } from '../records/record';
import type { GameServices } from './services';
import type { AllGames, Session } from './session';

/** Makes a day's board the window's game. An attempt that is not over goes on. All but the first are practice. */
export async function playDaily(
  day: string,
  { library, session, work }: GameServices & { library: AllGames; session: Session },
): Promise<void> {
  const [{ size, start, layout }, games] = await Promise.all([
    work.run('dailyBoard', [day]),
    library.allSoFar(),
    session.restore(),
  ]);
  const { current } = session;
  const attempts = games.filter(({ daily, unclaimedNames }) => daily === day && !unclaimedNames);
  // Another window may have made the first attempt, while this one only looked at the board.
  const isCurrent = current?.record.rules.daily === day && !current.isOver;
  if (isCurrent && (current.isUnderWay || attempts.length === 0 || current.record.origin === 'practice'))
    return;
  const unfinished = attempts.findLast(({ result }) => result === 'unfinished');
  if (unfinished && (await session.resume(unfinished.id))) return;
  const game = {
    rules: { ...classicRules(size), noGuess: true, logic: dailyPlanOf(day).logic, daily: day },
    layout: layoutOf(size, layout),
    givenMoves: [{ kind: 'open' as const, square: start, timeMs: 0 }],
    moves: [],
  };
  session.start(recordOf(game, attempts.length > 0 ? 'practice' : 'daily'));
}
