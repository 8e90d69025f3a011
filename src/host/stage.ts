import type { LiveGame } from '../play/live-game';
import { Signal, type Disposable } from '../play/signal';
import type { Table } from '../play/table';

interface Entry {
  game: LiveGame;
  reveal: () => void;
}

/** Knows which game the player was at last. The status bar shows that game, and commands act on it. */
export class Stage {
  /** The game changed or ticked, or another took its place. */
  readonly changed = new Signal();
  /** The open views, the latest last. */
  private readonly entries = new Map<object, Entry>();
  private subscriptions: Disposable[] = [];

  constructor(private readonly table: Table) {
    table.replaced.on(() => this.follow());
  }

  get front(): Entry | undefined {
    return [...this.entries.values()].at(-1);
  }

  get game(): LiveGame | undefined {
    return this.front?.game ?? this.table.current;
  }

  enter(view: object, game: LiveGame, reveal: () => void): void {
    this.entries.delete(view);
    this.entries.set(view, { game, reveal });
    this.follow();
  }

  leave(view: object): void {
    if (this.entries.delete(view)) this.follow();
  }

  private follow(): void {
    const { game } = this;
    for (const subscription of this.subscriptions) subscription.dispose();
    this.subscriptions = game
      ? [game.changed, game.ticked].map((signal) => signal.on(() => this.changed.fire()))
      : [];
    this.changed.fire();
  }
}
