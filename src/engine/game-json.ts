import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { bitmapLength, fromBitmap, toBitmap } from './bitmap';
import { Board } from './board';
import { MOVE_KINDS, type Game } from './game';
import { MAX_SIDE, sizeOf, squareCount } from './grid';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_SIDE));

const gameJson = v.object({
  rows: side,
  columns: side,
  mines: count,
  layout: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]*$/i))),
  cascade: v.picklist(['opens-flags', 'stops-at-flags']),
  moves: v.array(v.strictTuple([v.picklist(MOVE_KINDS), count, count])),
});
type GameJson = v.InferOutput<typeof gameJson>;

export function gameToJson({ size, layout, flagsStopCascade, moves }: Game): GameJson {
  return {
    ...sizeOf(size),
    layout: layout && bytesToHex(toBitmap(layout)),
    cascade: flagsStopCascade ? 'stops-at-flags' : 'opens-flags',
    moves: moves.map(({ kind, square, timeMs }) => [kind, square, timeMs]),
  };
}

function gameFromJson(json: GameJson): Game {
  return {
    size: sizeOf(json),
    layout: json.layout === undefined ? undefined : fromBitmap(json, hexToBytes(json.layout)),
    flagsStopCascade: json.cascade === 'stops-at-flags',
    moves: json.moves.map(([kind, square, timeMs]) => ({ kind, square, timeMs })),
  };
}

/** The board refuses to open a square before the mines are laid. */
function lacksLayout(game: Game): boolean {
  try {
    if (!game.layout) Board.after(game);
    return false;
  } catch {
    return true;
  }
}

/** Reads a game as stored games and our replay files hold it. */
export const gameSchema = v.pipe(
  gameJson,
  v.check((json) => json.mines < squareCount(json), 'the mines leave no safe square'),
  v.check(
    (json) => json.layout === undefined || json.layout.length === 2 * bitmapLength(json),
    'the layout does not fit the size',
  ),
  v.transform(gameFromJson),
  v.check(
    ({ size, layout }) => (layout ?? size).mines === size.mines,
    'the layout has another number of mines',
  ),
  v.check(
    ({ size, moves }) => moves.every(({ square }) => square < squareCount(size)),
    'a move is off the board',
  ),
  v.check(
    ({ moves }) => moves.every(({ timeMs }, index) => index === 0 || timeMs >= moves[index - 1].timeMs),
    'the moves go back in time',
  ),
  v.check((game) => !lacksLayout(game), 'the layout is missing'),
);
