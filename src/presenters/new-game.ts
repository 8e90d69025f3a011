// Makes a game of the settings' size and rules the window's own. Neither function shows it.
import { newRecord } from '../records/record';
import { sizeOrDefault } from '../settings/size';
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
