import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { toGame } from '../engine/transcript';
import { readFile } from '../formats';
import { FormatError } from '../formats/format-error';
import { ID_LENGTH, recordOf, type GameRecord } from '../records/record';
import { scoreOf, type Score } from '../records/score';

/** A year. */
const LONGEST_GAME_MS = 366 * 86_400_000;

export interface FileToImport {
  name: string;
  bytes: Uint8Array;
  /** Stands in for the date of a replay that has none. */
  modifiedAt: number;
}

/** The game in a replay file. Its id follows from its board and its moves, so no game is taken twice. */
export function recordOfReplay(
  { name, bytes, modifiedAt }: FileToImport,
  importId: string,
  codePage: string,
): { record: GameRecord; score: Score } {
  const contents = readFile(name, bytes, codePage);
  if (contents.kind !== 'replay') throw new FormatError({ code: 'no-replay' });
  const {
    game: transcript,
    id,
    player,
    program,
    clicks,
    timeMs,
    startedAt,
    wasHelped,
    mode,
  } = contents.replay;
  if (timeMs > LONGEST_GAME_MS) throw new FormatError({ code: 'bad-field', field: 'moves' });
  const game = toGame(transcript, mode);
  const moves = transcript.moves.map((move) => `${move.square} ${Math.floor(move.timeMs / 10)}`).join();
  const digest = sha1(concatBytes(transcript.layout?.mineAt ?? new Uint8Array(), utf8ToBytes(moves)));
  const record: GameRecord = {
    ...recordOf(game, 'imported'),
    id: id ?? bytesToHex(digest).slice(0, ID_LENGTH),
    imported: { importId, player, program, clicks },
    // No hand makes several moves in no time.
    assists: wasHelped === true || (timeMs === 0 && transcript.moves.length > 2) ? ['copied'] : [],
    elapsedMs: timeMs,
    playedAt: startedAt === undefined ? Math.max(0, Math.round(modifiedAt)) : startedAt + timeMs,
  };
  const score = scoreOf(record);
  if (score.result === 'unfinished') throw new FormatError({ code: 'unfinished-replay' });
  return { record, score };
}
