/** An action that has to wait for the worker returns a promise. */
export type Action = () => Promise<void> | void;

/**
 * Plays what the player does in the order that they did it. An action runs at once, and not in a later turn of the
 * event loop, unless an earlier one is still waiting: nearly every click is answered before `add` returns.
 */
export class ActionQueue {
  /** The action that holds up the others, if there is one. */
  running?: Promise<void>;
  private waiting: Action[] = [];

  add(...actions: Action[]): void {
    this.waiting.push(...actions);
    this.runWaiting();
  }

  /** For the running action to add its own parts, ahead of what the player has done since. */
  addFirst(actions: Action[]): void {
    this.waiting.unshift(...actions);
  }

  clear(): void {
    this.waiting = [];
  }

  private runWaiting(): void {
    while (!this.running && this.waiting.length > 0) {
      const promise = this.waiting.shift()?.();
      if (!promise) continue;
      this.running = promise.finally(() => {
        this.running = undefined;
        this.runWaiting();
      });
    }
  }
}
