import { Disposables } from '../base/disposable';
import { Signal } from '../base/signal';
import type { Game } from '../engine/game';
import type { Credits } from '../engine/replay';
import type { Analysis } from '../play/analysis';
import type { LiveGame } from '../play/live-game';
import type { Session } from '../play/session';

export type Content =
  | { kind: 'game'; game: LiveGame }
  | { kind: 'analysis'; game: Analysis }
  | { kind: 'training'; hint(): void }
  | { kind: 'review'; game: Game; credits: Credits; toggleOdds(): void };

/** A tab or a terminal that shows a board. */
export interface View {
  /** Undefined while it loads, or while the terminal asks for a size. */
  readonly content: Content | undefined;
  readonly isVisible: boolean;
  readonly isAtBoard?: boolean;
  /** The terminal, which cannot draw everything. */
  readonly isText?: boolean;
  reveal(): void;
  showControls?(): void;
  newGame?(): void;
}

/** Revealing a page that has the focus would take it away for a moment, and lose the keys that are typed meanwhile. */
export function revealUnlessAtBoard(view: View): void {
  if (!view.isAtBoard) view.reveal();
}

export function liveGameIn(view: View | undefined): LiveGame | undefined {
  return view?.content?.kind === 'game' ? view.content.game : undefined;
}

/** Knows what the player is looking at, which commands act on, and which game the status bar shows. */
export class ActiveView {
  /** Another view is in front, or `game` has changed or ticked. */
  readonly changed = new Signal();
  /** A view got the focus. */
  readonly entered = new Signal();
  /** In the order in which they last had the focus. */
  private views: View[] = [];
  private readonly subscriptions = new Disposables();

  constructor(private readonly session: Session) {
    session.replaced.on(() => this.refresh());
  }

  get hasViews(): boolean {
    return this.views.length > 0;
  }

  /** Of the boards in sight, the one that had the focus last. */
  get front(): View | undefined {
    return this.views.findLast((view) => view.isVisible && view.content);
  }

  /** The view that had the focus last, in sight or not. */
  get last(): View | undefined {
    return this.views.at(-1);
  }

  /** The game that the player was at last. A file that is merely open does not displace the window's own game. */
  get game(): LiveGame | undefined {
    const view = this.views.findLast((each) => {
      const game = liveGameIn(each);
      return game && (each.isVisible || game.isUnderWay || game === this.session.current);
    });
    return liveGameIn(view) ?? this.session.current;
  }

  viewOf(gameId: string): View | undefined {
    return this.views.findLast((view) => liveGameIn(view)?.id === gameId);
  }

  /** Takes a view that has opened or changed. One that opens without the focus goes behind the others. */
  update(view: View, hasFocus: boolean): void {
    if (hasFocus) this.views = [...this.views.filter((other) => other !== view), view];
    else if (!this.views.includes(view)) this.views.unshift(view);
    if (hasFocus) this.entered.fire();
    this.refresh();
  }

  remove(view: View): void {
    this.views = this.views.filter((other) => other !== view);
    this.refresh();
  }

  private refresh(): void {
    const { game } = this;
    // In a microtask, so that the board's own message goes out first.
    const fire = (): void => queueMicrotask(() => this.changed.fire());
    this.subscriptions.dispose();
    if (game) this.subscriptions.add(game.changed.on(fire), game.ticked.on(fire));
    fire();
  }
}
