// Makes a new game the window's own. None of these functions shows it.
import type { Logic } from '../engine/mode';
import { newRecord } from '../records/record';
import { sizeOrDefault } from '../settings/size';
import { puzzleText } from '../text/puzzles';
import type { PageServices } from './presenter';

/** Returns false, and tells the player why, if the settings give no size that can be played. */
export function startNewGame({ settings, session }: PageServices): boolean {
  const setting = settings.size;
  if ('problem' in setting) settings.foundProblem.fire(setting.problem);
  else session.start(newRecord(settings.rulesFor(setting.size)));
  return 'size' in setting;
}

/** For a view that must show something. It falls back on the default size. */
export function startAnyGame(services: PageServices): void {
  const { settings, session } = services;
  if (!startNewGame(services)) session.start(newRecord(settings.rulesFor(sizeOrDefault(settings.size))));
}

/** By default at the level of the last one. */
export async function startNewPuzzle(services: PageServices, level?: Logic): Promise<void> {
  const { session, puzzles } = services;
  const before = session.current;
  const record = await services.withProgress(puzzleText.dealing(), (signal) => puzzles.deal(level, signal));
  // The player may have gone on to another game meanwhile.
  if (record && (!before || session.current === before)) session.start(record);
}
