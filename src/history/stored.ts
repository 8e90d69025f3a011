// The stored formats. docs/files.md describes them, and test/fixtures has a sample of each version.
import * as v from 'valibot';
import { count, gameSchema, gameToJson } from '../engine/game-json';
import { ASSISTS, ORIGINS, type GameRecord } from '../play/record';
import { ENDINGS, type Score } from '../play/score';

export const FORMAT_VERSION = 1;
/** The last that a `Date` can hold. */
const LATEST_DATE = 8.64e15;

const recordSchema = v.pipe(
  v.object({
    // An id becomes part of a file name.
    id: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
    origin: v.picklist(ORIGINS),
    noGuess: v.boolean(),
    assists: v.array(v.picklist(ASSISTS)),
    firstClick: v.picklist(['opening', 'safe']),
    givenMoves: count,
    elapsedMs: count,
    pausedByPlayer: v.boolean(),
    game: gameSchema,
  }),
  v.transform(({ game, ...rest }): GameRecord => ({ ...rest, ...game })),
);

export function recordToJson(record: GameRecord): v.InferInput<typeof recordSchema> {
  const { id, origin, noGuess, assists, firstClick, givenMoves, elapsedMs, pausedByPlayer } = record;
  return {
    id,
    origin,
    noGuess,
    assists,
    firstClick,
    givenMoves,
    elapsedMs,
    pausedByPlayer,
    game: gameToJson(record),
  };
}

const date = v.pipe(count, v.maxValue(LATEST_DATE));

/** Where a game belongs: on a window's table, set aside from it, or in a board file's editor. */
const seatSchema = v.object({ place: v.picklist(['current', 'aside', 'file']), owner: v.string() });
export type Seat = v.InferOutput<typeof seatSchema>;

export const saveSchema = v.object({
  revision: count,
  savedAt: date,
  seat: seatSchema,
  record: recordSchema,
});
export type Save = v.InferOutput<typeof saveSchema>;

export const finishedSchema = v.object({ endedAt: date, record: recordSchema });

/** A finished game's score, and the file that holds the game. */
export interface Entry extends Score {
  file: string;
  endedAt: number;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** By hand, since a schema's copies and checks would be a third of the time that the statistics take. */
function isEntry(value: unknown): boolean {
  const entry = (value ?? {}) as Entry;
  const { rows, columns, mines, timeMs, bbbv, solvedBbbv, clicks, endedAt } = entry;
  return (
    typeof entry.id === 'string' &&
    typeof entry.file === 'string' &&
    typeof entry.noGuess === 'boolean' &&
    typeof entry.wonByFirstClick === 'boolean' &&
    Array.isArray(entry.assists) &&
    ORIGINS.includes(entry.origin) &&
    ENDINGS.includes(entry.ending) &&
    [rows, columns, mines, timeMs, bbbv, solvedBbbv, clicks, endedAt].every(isCount) &&
    endedAt <= LATEST_DATE
  );
}

export const indexSchema = v.object({ entries: v.array(v.custom<Entry>(isEntry)) });
