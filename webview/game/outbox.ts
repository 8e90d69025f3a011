import type { GameRequest, Gesture } from '../../src/protocol';
import { send } from '../shared/host';

/** Sends what the player does, in order, and each move with the id of the game that it was meant for. */
export class Outbox {
  gameId?: string;
  /** What the player does after asking for a new game is meant for that game, and waits for its id. */
  private waiting?: { fromGameId?: string; actions: (() => void)[] };

  play(gesture: Gesture, square: number): void {
    this.inTurn(() => {
      if (this.gameId) send({ type: 'move', gameId: this.gameId, gesture, square });
    });
  }

  request(request: GameRequest): void {
    this.inTurn(() => {
      if (request === 'newGame') this.waiting = { fromGameId: this.gameId, actions: [] };
      send({ type: 'request', request });
    });
  }

  /** Sends what waited, unless the new game was refused. */
  release(): void {
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting && waiting.fromGameId !== this.gameId)
      for (const action of waiting.actions) this.inTurn(action);
  }

  private inTurn(action: () => void): void {
    if (this.waiting) this.waiting.actions.push(action);
    else action();
  }
}
