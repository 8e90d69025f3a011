import type { Gesture } from '../../src/protocol';
import { send } from '../shared/host';

/** Sends moves with the id of the game that they were meant for. */
export class Moves {
  gameId?: string;
  private askedFrom?: string;
  /** While the page waits for a game, what the player does next is meant for that game. */
  private waiting?: (() => void)[];

  play(gesture: Gesture, square: number): void {
    this.inTurn(() => {
      if (this.gameId) send({ type: 'move', gameId: this.gameId, gesture, square });
    });
  }

  newGame(): void {
    this.inTurn(() => {
      this.askedFrom = this.gameId;
      this.waiting = [];
      send({ type: 'request', request: 'newGame' });
    });
  }

  /** Sends what waited, unless the new game was refused. */
  release(): void {
    const waiting = this.gameId === this.askedFrom ? [] : (this.waiting ?? []);
    this.waiting = undefined;
    for (const action of waiting) this.inTurn(action);
  }

  private inTurn(action: () => void): void {
    if (this.waiting) this.waiting.push(action);
    else action();
  }
}
