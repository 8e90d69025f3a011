// The stored formats. docs/files.md describes them, and test/fixtures has a sample of each version.
import * as v from 'valibot';
import { count, gameSchema, gameToJson } from '../engine/game-json';
import { ASSISTS, ORIGINS, type GameRecord } from '../play/record';
import { ENDINGS } from '../play/score';

export const FORMAT_VERSION = 1;

const circumstances = {
  // An id becomes part of a file name.
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  origin: v.picklist(ORIGINS),
  noGuess: v.boolean(),
  assists: v.array(v.picklist(ASSISTS)),
};

const recordSchema = v.pipe(
  v.object({
    ...circumstances,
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

const date = v.pipe(count, v.maxValue(8.64e15));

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

const entrySchema = v.object({
  ...circumstances,
  file: v.string(),
  endedAt: date,
  ending: v.picklist(ENDINGS),
  wonByFirstClick: v.boolean(),
  rows: count,
  columns: count,
  mines: count,
  timeMs: count,
  bbbv: count,
  solvedBbbv: count,
  clicks: count,
});
/** A finished game's score, and the file that holds the game. */
export type Entry = v.InferOutput<typeof entrySchema>;

export const indexSchema = v.object({ entries: v.array(entrySchema) });
