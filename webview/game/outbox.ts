import type { GameAction, Gesture, ViewRequest } from '../../src/protocol/game-page';
import { askHost } from '../shared/host';
import { send } from './channel';
import type { Presence } from './presence';

/** What the page's controls can do. */
export interface Controls {
  perform(action: GameAction): void;
  request(request: ViewRequest): void;
}

/** Sends what the player does, in order, and each move with the id of the game that it was meant for. */
export class Outbox implements Controls {
  gameId?: string;
  /** What the player does after asking for a new game is meant for that game, and waits for its id. */
  private waiting?: { fromGameId?: string; actions: (() => void)[] };

  constructor(private readonly presence: Presence) {}

  play(gesture: Gesture, square: number): void {
    this.sendToGame({ type: 'move', gesture, square });
  }

  perform(action: GameAction): void {
    this.sendToGame({ type: 'action', action });
  }

  request(request: ViewRequest): void {
    this.inTurn(() => {
      if (request === 'newGame') this.waiting = { fromGameId: this.gameId, actions: [] };
      void askHost({ type: 'request', request } as never).then(() => request === 'newGame' && this.release());
    });
  }

  /** Sends what waited, unless the new game was refused. */
  release(): void {
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting && waiting.fromGameId !== this.gameId)
      for (const action of waiting.actions) this.inTurn(action);
  }

  private sendToGame(
    message: { type: 'move'; gesture: Gesture; square: number } | { type: 'action'; action: GameAction },
  ): void {
    this.inTurn(() => {
      const { gameId, presence } = this;
      // The host must know that the player is here before it times the move.
      presence.update();
      if (gameId) send({ ...message, gameId, awakeMs: presence.takeAwakeMs() });
    });
  }

  private inTurn(action: () => void): void {
    if (this.waiting) this.waiting.actions.push(action);
    else action();
  }
}
