import { dailyPlanOf } from '../engine/days';
import { classicRules } from '../engine/game';
import { layoutOf } from '../engine/layout';
import { recordOf } from '../records/record';
import type { GameServices } from './services';
import type { WindowGames } from './window';

/** Makes a day's board the window's game. A first attempt that is not over goes on, and any later one is practice. */
export async function playDaily(
  day: string,
  { library, session, work }: WindowGames & GameServices,
): Promise<void> {
  const [{ size, start, layout }, games] = await Promise.all([
    work.run('dailyBoard', [day]),
    library.all(),
    session.restore(),
  ]);
  const { current } = session;
  if (current?.record.rules.daily === day && !current.isOver) return;
  const first = games.find(({ daily, origin }) => daily === day && origin === 'daily');
  if (first?.result === 'unfinished' && (await session.resume(first.id))) return;
  const game = {
    rules: { ...classicRules(size), noGuess: true, logic: dailyPlanOf(day).logic, daily: day },
    layout: layoutOf(size, layout),
    givenMoves: [{ kind: 'open' as const, square: start, timeMs: 0 }],
    moves: [],
  };
  session.start(recordOf(game, first ? 'practice' : 'daily'));
}
