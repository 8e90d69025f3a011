// Storage format 1 is read where it lies, and never written. Later formats use other folders, which a window that
// still runs format 1 never touches. A game leaves these folders when it is next saved.
import * as v from 'valibot';
import { toGame } from '../engine/transcript';
import { count } from '../engine/transcript-json';
import type { GameRecord } from '../records/record';
import { date, dealFields, recordFields } from './fields';
import { listJson } from './files';
import { GAME_FILE, type StoredGame } from './game-file';
import type { FileKind, JsonStore } from './json-store';

const SAVED = 'saved';
const FINISHED = 'finished';
export const FORMAT_1_GAME_FOLDERS = [SAVED, FINISHED];
/** Its scores lack today's measures, so it is never read. */
export const FORMAT_1_INDEX_FOLDER = 'index';
const ID_LENGTH = 16;

const recordSchema = v.object({ ...recordFields, ...dealFields, givenMoves: count });

function toRecord(stored: v.InferOutput<typeof recordSchema>, playedAt: number): GameRecord {
  const { game: transcript, givenMoves, firstClick, noGuess, ...rest } = stored;
  const game = toGame({ ...transcript, given: givenMoves });
  return { ...rest, ...game, rules: { ...game.rules, firstClick, noGuess }, playedAt };
}

/** `owner` is the id of the window that had the game, or the address of its board's file. */
const placeSchema = v.object({ place: v.picklist(['current', 'aside', 'file']), owner: v.string() });

const SAVED_FILE: FileKind<StoredGame & v.InferOutput<typeof placeSchema>> = {
  version: 1,
  schema: v.pipe(
    v.object({ revision: count, savedAt: date, seat: placeSchema, record: recordSchema }),
    v.transform(({ revision, savedAt, seat, record }) => ({
      ...seat,
      revision,
      record: { ...toRecord(record, savedAt), file: seat.place === 'file' ? seat.owner : undefined },
    })),
  ),
};

/** This also holds the unfinished games that format 1 gave up. They can be resumed like any other. */
const FINISHED_FILE: FileKind<StoredGame> = {
  version: 1,
  schema: v.pipe(
    v.object({ endedAt: date, record: recordSchema }),
    v.transform(({ endedAt, record }) => ({ revision: 0, record: toRecord(record, endedAt) })),
  ),
};

/** How to read a game's file of any format. */
export function kindOfGameFile(path: string): FileKind<StoredGame> {
  if (path.startsWith(`${SAVED}/`)) return SAVED_FILE;
  return path.startsWith(`${FINISHED}/`) ? FINISHED_FILE : GAME_FILE;
}

/** Format 1 wrote a game in progress to the same two files again and again, so these must be read anew. */
export function canChange(path: string): boolean {
  return path.startsWith(`${SAVED}/`);
}

export function isFormat1Id(id: string): boolean {
  return id.length === ID_LENGTH;
}

/** The games that a window had in hand. It is the window that had `shownId`, or else the one named `windowId`. */
export async function gamesOfWindow(
  store: JsonStore,
  windowId: unknown,
  shownId?: string,
): Promise<{ current?: string; left: string[] } | undefined> {
  const read = await Promise.all(
    (await listJson(store.files, SAVED)).map((path) => store.read(path, SAVED_FILE)),
  );
  const copies = read
    .filter((copy) => copy !== undefined)
    .sort((a, b) => a.record.moves.length - b.record.moves.length || a.revision - b.revision);
  const latest = [...new Map(copies.map((copy) => [copy.record.id, copy])).values()];
  const owner = latest.find(({ record }) => record.id === shownId)?.owner ?? windowId;
  const own = latest
    .filter((copy) => copy.owner === owner)
    .sort((a, b) => a.record.playedAt - b.record.playedAt);
  if (own.length === 0) return undefined;
  const current = own.findLast(({ place }) => place === 'current')?.record.id;
  return { current, left: own.map(({ record }) => record.id).filter((id) => id !== current) };
}
