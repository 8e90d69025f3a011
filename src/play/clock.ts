import type { Time } from './time';

/** The clock looks at the time every second, so a longer silence than this means that the machine slept. */
const SLEEP_MS = 3000;

/** Counts playing time and ticks on each whole second. It holds a timer only while it runs. */
export class Clock {
  private lastSeen = 0;
  private shownSecond: number;
  private cancelTimer?: () => void;

  constructor(
    private readonly time: Time,
    private countedMs: number,
    private readonly onTick: () => void,
  ) {
    this.shownSecond = Math.floor(countedMs / 1000);
  }

  get elapsedMs(): number {
    this.catchUp();
    return Math.floor(this.countedMs);
  }

  setRunning(running: boolean): void {
    if (running === (this.cancelTimer !== undefined)) return;
    this.catchUp();
    if (running) {
      this.lastSeen = this.time.now();
      this.schedule();
    } else {
      this.cancelTimer?.();
      this.cancelTimer = undefined;
    }
  }

  /** Stops at the time of the last move, however long that move took to work out. */
  stopAt(elapsedMs: number): void {
    this.setRunning(false);
    this.countedMs = elapsedMs;
  }

  private catchUp(): void {
    if (!this.cancelTimer) return;
    const now = this.time.now();
    if (now - this.lastSeen < SLEEP_MS) this.countedMs += now - this.lastSeen;
    this.lastSeen = now;
  }

  private schedule(): void {
    this.cancelTimer = this.time.after(Math.ceil(1000 - (this.countedMs % 1000)), () => {
      const second = Math.floor(this.elapsedMs / 1000);
      this.schedule();
      // Timers may fire a little early.
      if (second === this.shownSecond) return;
      this.shownSecond = second;
      this.onTick();
    });
  }
}
