import type { Gesture, Snapshot } from '../protocol';
import type { Work } from '../worker/client';
import type { Errands } from './errands';
import type { Signal } from './signal';
import type { Time } from './time';

export interface Surroundings {
  time: Time;
  work: Work;
  seed(): number;
}

/** What a view needs of the thing that it shows: a live game, or a position under analysis. */
export interface Playable {
  readonly id: string;
  readonly status: Snapshot['status'];
  readonly snapshot: Snapshot;
  readonly changed: Signal;
  readonly errands: Errands;
  play(gesture: Gesture, square: number, questionMarks?: boolean): void;
  hint(): void;
  toggleOdds(): void;
}
