import type { Time } from '../base/time';
import type { Work } from '../worker/client';

/** What a game needs from the world around it. */
export interface GameServices {
  time: Time;
  work: Work;
  seed(): number;
  /** Whether the clock stops while the player is elsewhere. */
  autoPause(): boolean;
}
