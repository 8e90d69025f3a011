import type { Game } from '../engine/game';
import { LiveGame } from '../play/live-game';
import type { Playable } from '../play/playable';
import { Signal, type Disposable } from '../play/signal';
import type { Table } from '../play/table';

interface Entry {
  shown: Playable;
  reveal: () => void;
  /** The terminal, which cannot draw everything. */
  isText?: boolean;
}

/** Knows which game the player was at last. The status bar shows that game, and commands act on it. */
export class Stage {
  /** The game changed or ticked, or another took its place. */
  readonly changed = new Signal();
  /** A view closed or a review was left, and no game is in view. */
  readonly emptied = new Signal();
  /** The game in the active review tab, if that is what the player is looking at. */
  reviewed?: Game;
  /** The open views, the latest last. */
  private readonly entries = new Map<object, Entry>();
  private subscriptions: Disposable[] = [];

  constructor(private readonly table: Table) {
    table.replaced.on(() => this.follow());
  }

  get front(): Entry | undefined {
    return [...this.entries.values()].at(-1);
  }

  get shown(): Playable | undefined {
    return this.front?.shown ?? this.table.current;
  }

  /** Like `shown`, but passes over positions under analysis. */
  get game(): LiveGame | undefined {
    const shown = [...this.entries.values()].map((entry) => entry.shown);
    return shown.findLast((each) => each instanceof LiveGame) ?? this.table.current;
  }

  enter(view: object, entry: Entry): void {
    this.entries.delete(view);
    this.entries.set(view, entry);
    this.follow();
  }

  /** A view went over to another game, without coming to the front. */
  update(view: object, shown: Playable): void {
    const entry = this.entries.get(view);
    if (entry) entry.shown = shown;
    this.follow();
  }

  leave(view: object): void {
    if (!this.entries.delete(view)) return;
    this.follow();
    if (!this.front) this.emptied.fire();
  }

  review(game: Game, isActive: boolean): void {
    if (isActive || this.reviewed === game) this.reviewed = isActive ? game : undefined;
    this.changed.fire();
    if (!isActive && !this.front) this.emptied.fire();
  }

  private follow(): void {
    const { game } = this;
    for (const subscription of this.subscriptions) subscription.dispose();
    // The board's own message goes out first.
    const fire = (): void => queueMicrotask(() => this.changed.fire());
    this.subscriptions = game ? [game.changed.on(fire), game.ticked.on(fire)] : [];
    fire();
  }
}
