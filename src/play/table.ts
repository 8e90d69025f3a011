import { LiveGame } from './live-game';
import type { Surroundings } from './playable';
import type { GameRecord } from './record';
import { Signal } from './signal';

/** Holds the window's current game, and the unfinished one that was last set aside. */
export class Table {
  /** Another game is now the current one. */
  readonly replaced = new Signal<LiveGame>();
  /** A game has left the table for good. */
  readonly pushedOut = new Signal<LiveGame>();
  current?: LiveGame;
  aside?: LiveGame;

  constructor(readonly surroundings: Surroundings) {}

  /** Brings a game to life without seating it. */
  create(record: GameRecord): LiveGame {
    return new LiveGame(record, this.surroundings);
  }

  start(record: GameRecord): LiveGame {
    const game = this.create(record);
    this.seat(game);
    return game;
  }

  holds(gameId: string): boolean {
    return gameId === this.current?.id || gameId === this.aside?.id;
  }

  /** Takes a game that came before those on the table. Like them, it is set aside or pushed out. */
  putBehind(record: GameRecord): void {
    const game = this.create(record);
    if (game.isUnderWay && !this.aside) this.aside = game;
    else this.pushedOut.fire(game);
  }

  /** Swaps the game that was set aside with the current one. */
  resumeAside(): void {
    const { aside } = this;
    this.aside = undefined;
    if (aside) this.seat(aside);
  }

  private seat(game: LiveGame): void {
    const leaving = this.current;
    const setAside = leaving?.isUnderWay;
    const pushedOut = setAside ? this.aside : leaving;
    if (setAside) this.aside = leaving;
    leaving?.errands.cancel();
    this.current = game;
    if (pushedOut) this.pushedOut.fire(pushedOut);
    this.replaced.fire(game);
  }
}
