import type { MoveKind } from './game';
import type { Mode } from './mode';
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
  /** In milliseconds since 1970. */
  startedAt?: number;
  /** The player knew the layout, or had other help. */
  wasHelped?: boolean;
  mode?: Mode;
  /** Of a game that was exported from the records. */
  id?: string;
}

/** What a replay says of a game, beyond its board and its moves. */
export type Credits = Omit<Replay, 'game' | 'timeMs' | 'clicks' | 'pointer'>;

/** The replay of a game that has moves but no mouse events. */
export function replayOf(game: Transcript): Replay {
  const played = game.moves.slice(game.given);
  const count = (...kinds: MoveKind[]): number => played.filter(({ kind }) => kinds.includes(kind)).length;
  const clicks = { left: count('open'), right: count('flag', 'cycle'), chords: count('chord') };
  return { game, clicks, timeMs: game.moves.at(-1)?.timeMs ?? 0 };
}
