// Our own replay file, .msreplay. docs/files.md describes it.
import * as v from 'valibot';
import { Board } from '../engine/board';
import { isFinished, type Game } from '../engine/game';
import { gameSchema, gameToJson } from '../engine/game-json';
import { replayOf, type Replay } from '../engine/replay';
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
    throw new FormatError('It is not whole JSON, so it is cut off, damaged or belongs to another program.');
  }
}

export function readOwnReplay(text: string): Replay {
  const json = parseJson(text);
  if (!v.is(envelope, json)) throw new FormatError(`It is JSON, but its "format" is not "${FORMAT}".`);
  if (json.version !== VERSION) {
    throw new FormatError(
      `It is of version ${json.version}, and this release reads version ${VERSION}. A newer Minesweeper may open it.`,
    );
  }
  if (v.is(hasMoves, json.game)) checkMoveCount(json.game.moves.length);
  const parsed = v.safeParse(gameSchema, json.game, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const path = v.getDotPath(issue);
    throw new FormatError(
      `It is damaged: ${path ? `"${tidyName(path)}" is missing or wrong` : tidyName(issue.message)}.`,
    );
  }
  const game = parsed.output;
  if (!game.layout) throw new FormatError('It is damaged: the layout is missing.');
  const board = Board.before(game);
  const last = game.moves.findIndex((move) => board.play(move).length > 0 && isFinished(board.status));
  return replayOf(last < 0 ? game : { ...game, moves: game.moves.slice(0, last + 1) });
}

export function writeOwnReplay(game: Game): Uint8Array {
  return new TextEncoder().encode(
    `${JSON.stringify({ format: FORMAT, version: VERSION, game: gameToJson(game) })}\n`,
  );
}
