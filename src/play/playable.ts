import type { Signal } from '../base/signal';
import type { GameAction, Gesture } from '../protocol/game-page';
import type { Snapshot } from '../protocol/snapshot';
import type { GestureOptions } from './gestures';

/** What a board's view needs of the thing that it shows: a live game, or a position under analysis. */
export interface Playable {
  readonly id: string;
  readonly snapshot: Snapshot;
  readonly changed: Signal;
  /** The clock passed a whole second. */
  readonly ticked: Signal<number>;
  play(gesture: Gesture, square: number, options?: GestureOptions): void;
  /** An action that cannot be done just now does nothing. */
  perform(action: GameAction): void;
  /** Opens a view, or says anew whether the player is at it. */
  setFocused(view: object, isAtBoard: boolean): void;
  /** A view that the player is at has been heard from. See `Clock.heartbeat`. */
  heartbeat(awakeMs?: number): void;
  closeView(view: object): void;
}
