import { LiveGame, type Surroundings } from './live-game';
import type { GameRecord } from './record';
import { Signal } from './signal';

/** Holds the window's current game. */
export class Table {
  readonly replaced = new Signal<LiveGame>();
  current?: LiveGame;

  constructor(private readonly surroundings: Surroundings) {}

  start(record: GameRecord): LiveGame {
    this.current = new LiveGame(record, this.surroundings);
    this.replaced.fire(this.current);
    return this.current;
  }
}
