import { giveWay } from '../base/slices';
import { PUZZLE_SIZES } from '../engine/puzzles';
import type { Achievements } from '../protocol/game-page';
import { dayResultsOf } from '../records/days';
import { bestGameLike } from '../records/statistics';
import { sizeOrDefault } from '../settings/size';
import { firstLesson } from '../training/lessons';
import { bestSprint, doneLessons } from '../training/schedule';
import type { PageServices } from './presenter';

/** What the chooser says of each kind of play. */
export async function achievementsOf(services: PageServices): Promise<Achievements> {
  const { library, settings, puzzles, storage } = services;
  const [day, games] = await Promise.all([services.today(), library.allSoFar(), storage.training.refresh()]);
  await giveWay(games.length);
  const [{ events }, { level }] = [storage.training, puzzles];
  const done = doneLessons(events);
  return {
    bestMs: bestGameLike({ ...sizeOrDefault(settings.size), ...settings.mode }, games)?.timeMs,
    today: { day, result: dayResultsOf(games).find((result) => result.day === day) },
    puzzle: {
      level,
      bestMs: bestGameLike({ ...PUZZLE_SIZES[level], noGuess: true, puzzle: true, logic: level }, games)
        ?.timeMs,
    },
    bestSprint: bestSprint(events),
    nextLesson: firstLesson((id) => !done.includes(id)),
  };
}
