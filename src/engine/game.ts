import { sizeOf, type Size } from './grid';
import type { Layout } from './layout';

/** `flag` sets or clears a flag. `cycle` goes on to a question mark before it clears. */
export const MOVE_KINDS = ['open', 'chord', 'flag', 'cycle'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export interface Move {
  kind: MoveKind;
  square: number;
}

export interface TimedMove extends Move {
  /** On the game's clock, which starts with the first opened square. */
  timeMs: number;
}

/** A game is its layout and its timed moves; every position in it follows from them. */
export interface Game {
  size: Size;
  /** Absent until the first click lays the mines. */
  layout?: Layout;
  /** Every click, including those that changed nothing. */
  moves: TimedMove[];
  /** The rule of other programs' replays. In our games a cascade opens a flagged square. */
  flagsStopCascade: boolean;
}

export function gameOn(layout: Layout): Game {
  return { size: sizeOf(layout), layout, moves: [], flagsStopCascade: false };
}

export type Status = 'ready' | 'playing' | 'won' | 'lost';

export function isFinished(status: Status): boolean {
  return status === 'won' || status === 'lost';
}
