// Importing, claiming and backing up, without the editor's dialogs.
import { backUp, restore } from '../../src/library/backup';
import { claim } from '../../src/library/claims';
import { Importer } from '../../src/library/importer';
import { writeOwnReplay } from '../../src/formats/own-replay';
import { creditsOf } from '../../src/records/score';
import { gameServices } from './boards';

const ignore = () => undefined;

/** `files` has the bytes by name. */
export async function importInto(
  window,
  files,
  { onFile = ignore, signal = new AbortController().signal, timeZone = undefined } = {},
) {
  const importer = new Importer({ ...window, ...gameServices() }, 1);
  const sources = Object.entries<Uint8Array>(files).map(([name, bytes]) => ({
    path: name,
    mayBeAnything: name.endsWith('.txt'),
    read: async () => ({ name, bytes, modifiedAt: 5 }),
  }));
  await importer.run(sources, { codePage: 'utf-8', timeZone }, signal, onFile);
  return importer;
}

export async function claimNames(window, ...names) {
  const unclaimed = (await window.library.all()).filter(({ unclaimedNames }) => unclaimedNames);
  return claim(window, unclaimed, names, ignore);
}

export const exported = (record) => writeOwnReplay(record, creditsOf(record));
export const backupOf = (window) => backUp(window, ignore);
export const restoreInto = (window, bytes) => restore(window, bytes, ignore);
