// Our own replay file, .msreplay. docs/files.md describes it.
import * as v from 'valibot';
import { Board } from '../engine/board';
import { isFinished, type Game } from '../engine/game';
import { replayOf, type Replay } from '../engine/replay';
import { toGame, toTranscript, type Transcript } from '../engine/transcript';
import { CONTRADICTIONS, transcriptSchema, transcriptToJson } from '../engine/transcript-json';
import { FormatError } from './format-error';
import { checkMoveCount } from './playback';
import { tidyName } from './text';

const FORMAT = 'minesweeper-replay';
const VERSION = 1;

const envelope = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  game: v.optional(v.unknown()),
});
const hasMoves = v.object({ moves: v.array(v.unknown()) });

function parseJson(text: string): unknown {
  try {
    // A title may stand above the JSON, and nothing in it depends on letter case.
    return JSON.parse(
      text
        .slice(Math.max(text.search(/^[ \t]*\{/m), 0))
        .trim()
        .toLowerCase(),
    );
  } catch {
    throw new FormatError({ code: 'bad-json' });
  }
}

function parseTranscript(json: unknown): Transcript {
  const parsed = v.safeParse(transcriptSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const contradiction = CONTRADICTIONS.find((known) => known === issue.message);
  throw new FormatError(
    contradiction
      ? { code: 'contradiction', contradiction }
      : { code: 'bad-field', field: tidyName(v.getDotPath(issue) ?? 'game') },
  );
}

export function readOwnReplay(text: string): Replay {
  const json = parseJson(text);
  if (!v.is(envelope, json)) throw new FormatError({ code: 'other-json', format: FORMAT });
  if (json.version !== VERSION) {
    throw new FormatError({ code: 'newer-replay', version: json.version, newest: VERSION });
  }
  if (v.is(hasMoves, json.game)) checkMoveCount(json.game.moves.length);
  const transcript = parseTranscript(json.game);
  if (!transcript.layout) throw new FormatError({ code: 'contradiction', contradiction: 'layout-missing' });
  const { moves } = transcript;
  const board = Board.covered(toGame(transcript));
  const last = moves.findIndex((move) => board.play(move).length > 0 && isFinished(board.status));
  if (last < 0) return replayOf(transcript);
  if (last < (transcript.given ?? 0)) throw new FormatError({ code: 'bad-field', field: 'given' });
  return replayOf({ ...transcript, moves: moves.slice(0, last + 1) });
}

export function writeOwnReplay(game: Game): Uint8Array {
  const json = { format: FORMAT, version: VERSION, game: transcriptToJson(toTranscript(game)) };
  return new TextEncoder().encode(`${JSON.stringify(json)}\n`);
}
