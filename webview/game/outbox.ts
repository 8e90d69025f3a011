import type { GameAction, Gesture, ViewRequest } from '../../src/protocol/game-page';
import type { Heartbeat } from '../page/heartbeat';
import { host, store } from './state';

/** Sends what the player does, in order, and each move with the id of the game that it was meant for. */
export class Outbox {
  /** What the player does after asking for a new game is meant for that game, and waits for its id. */
  private waiting?: (() => void)[];

  constructor(private readonly heartbeat: Heartbeat) {}

  sendToGame(
    message: { type: 'move'; gesture: Gesture; square: number } | { type: 'action'; action: GameAction },
  ): void {
    this.inTurn(() => {
      const gameId = store.state.game?.id;
      // The host must know that the player is here before it times the move.
      this.heartbeat.update();
      if (gameId) host.send({ ...message, gameId, awakeMs: this.heartbeat.takeAwakeMs() });
    });
  }

  request(request: ViewRequest): void {
    this.inTurn(() =>
      request === 'newGame' ? void this.askForNewGame() : host.send({ type: 'request', request }),
    );
  }

  /** What has waited is dropped if the new game is refused. */
  private async askForNewGame(): Promise<void> {
    const [before, waiting] = [store.state.game?.id, (this.waiting = [] as (() => void)[])];
    await host.ask({ type: 'request', request: 'newGame' });
    this.waiting = undefined;
    if (store.state.game?.id !== before) for (const action of waiting) this.inTurn(action);
  }

  private inTurn(action: () => void): void {
    if (this.waiting) this.waiting.push(action);
    else action();
  }
}
