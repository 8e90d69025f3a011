import type { MoveKind } from './game';
import type { Transcript } from './transcript';

/** On the game's clock, in squares from the board's top left corner. */
export interface PointerPath {
  timesMs: Float64Array;
  xs: Float32Array;
  ys: Float32Array;
}

export interface Clicks {
  left: number;
  right: number;
  chords: number;
}

export interface Replay {
  game: Transcript;
  timeMs: number;
  clicks: Clicks;
  pointer?: PointerPath;
  player?: string;
  program?: string;
}

/** The replay of a game that has moves but no mouse events. */
export function replayOf(game: Transcript): Replay {
  const played = game.moves.slice(game.given);
  const count = (...kinds: MoveKind[]): number => played.filter(({ kind }) => kinds.includes(kind)).length;
  const clicks = { left: count('open'), right: count('flag', 'cycle'), chords: count('chord') };
  return { game, clicks, timeMs: game.moves.at(-1)?.timeMs ?? 0 };
}
