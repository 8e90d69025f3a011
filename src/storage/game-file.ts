// The files that hold a game: copies of its record, and notes of its clock.
import * as v from 'valibot';
import { modeOf } from '../engine/mode';
import { toGame, toTranscript } from '../engine/transcript';
import { clicksSchema, count, transcriptToJson } from '../engine/transcript-json';
import type { GameRecord, GameResult } from '../records/record';
import { date, dealFields, modeFields, recordFields } from './fields';
import type { FileKind } from './json-store';

export const GAMES_FOLDER = 'games';

/** What a game's file holds. */
export interface StoredGame {
  /** Grows with each save of the game. */
  revision: number;
  record: GameRecord;
}

const name = v.optional(v.pipe(v.string(), v.regex(/^\P{Cc}{0,100}$/u)));
const importedSchema = v.object({
  importId: v.pipe(v.string(), v.regex(/^\d{1,15}-[0-9a-f]+$/)),
  player: name,
  program: name,
  clicks: clicksSchema,
});

export const recordSchema = v.pipe(
  v.object({
    ...recordFields,
    file: v.optional(v.string()),
    imported: v.optional(importedSchema),
    deal: v.object({ ...dealFields, ...modeFields }),
    playedAt: date,
  }),
  v.transform(({ game: transcript, deal, ...rest }): GameRecord => {
    const game = toGame(transcript);
    return { ...rest, ...game, rules: { ...game.rules, ...deal } };
  }),
);

export const GAME_FILE: FileKind<StoredGame> = {
  version: 2,
  schema: v.object({ revision: count, record: recordSchema }),
};

export function recordToJson(record: GameRecord): v.InferInput<typeof recordSchema> {
  const { id, origin, file, imported, rules, assists, elapsedMs, pausedByPlayer, playedAt } = record;
  const deal = { firstClick: rules.firstClick, ...modeOf(rules) };
  const game = transcriptToJson(toTranscript(record));
  return { id, origin, file, imported, deal, assists, elapsedMs, pausedByPlayer, playedAt, game };
}

/** Written each second in place of the whole game, while only the clock changes. */
export const CLOCK_FILE: FileKind<{ elapsedMs: number }> = {
  version: 1,
  schema: v.object({ elapsedMs: count }),
};

/** Games are spread over 256 folders, so that finding one lists only a few of the others. */
export function folderOf(id: string): string {
  return `${GAMES_FOLDER}/${id.slice(0, 2)}`;
}

export function gamePath(id: string, unique: string): string {
  return `${folderOf(id)}/${id}.${unique}.json`;
}

export function clockPath(id: string, unique: string): string {
  return `${folderOf(id)}/${id}.${unique}.clock.json`;
}

export function isClockPath(path: string): boolean {
  return path.endsWith('.clock.json');
}

export function gameIdIn(path: string): string {
  const start = path.lastIndexOf('/') + 1;
  return path.slice(start, path.indexOf('.', start));
}

/** What it takes to choose between two copies of a game. */
export interface CopyRank {
  path: string;
  revision: number;
  result: GameResult;
  clicks: number;
  playedAt: number;
}

/**
 * Whether `a` counts in place of `b`. Every window decides this the same way, which is why a game counts once.
 * The first ending counts. Until there is one, moves are only ever added, so the copy with more is the later.
 */
export function supersedes(a: CopyRank, b: CopyRank): boolean {
  const [aEnded, bEnded] = [a.result !== 'unfinished', b.result !== 'unfinished'];
  if (aEnded !== bEnded) return aEnded;
  const lead = aEnded ? b.playedAt - a.playedAt : a.clicks - b.clicks || a.revision - b.revision;
  return lead === 0 ? a.path < b.path : lead > 0;
}
