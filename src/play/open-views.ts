import type { ClockMode } from './clock';

/** The views that show a game, and whether the player is at any of them. */
export class OpenViews {
  private readonly views = new Map<object, boolean>();
  private isInAnotherWindow = false;

  constructor(private readonly autoPause: () => boolean) {}

  get hasViews(): boolean {
    return this.views.size > 0;
  }

  /** How the clock runs while the game is under way and not paused by the player. */
  get clockMode(): ClockMode {
    if (this.isAtBoard) return 'watched';
    return this.hasViews && !this.isInAnotherWindow && !this.autoPause() ? 'unwatched' : 'stopped';
  }

  setFocused(view: object, isAtBoard: boolean): void {
    this.views.set(view, isAtBoard);
    if (isAtBoard) this.isInAnotherWindow = false;
  }

  close(view: object): void {
    this.views.delete(view);
  }

  /** A game is live in one window at a time. Here it waits until the player comes back, even with autoPause off. */
  yieldToAnotherWindow(): void {
    this.isInAnotherWindow = !this.isAtBoard;
  }

  private get isAtBoard(): boolean {
    return [...this.views.values()].includes(true);
  }
}
