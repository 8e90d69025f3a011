import pLimit from 'p-limit';
import { Signal } from '../base/signal';
import type { Time } from '../base/time';

/** Work on the disk that can wait does so for this long, so that a new page loads first. */
export const PAGE_LOAD_MS = 400;
/** After the last of these, only the player's next move or return tries again, so that an idle editor keeps no timer. */
const RETRY_DELAYS_MS = [1000, 2000, 5000, 15_000, 60_000];

type Write = () => Promise<void>;

/** Runs writes one at a time, away from the click that caused them, and keeps those that fail. */
export class WriteQueue {
  /** Fires once when writing starts to fail, and again only after it has recovered. */
  readonly failed = new Signal<unknown>();
  private readonly pending = new Map<string, Write>();
  private timer?: { dueAt: number; cancel(): void };
  private failures = 0;
  private readonly inTurn = pLimit(1);

  constructor(private readonly time: Time) {}

  /** Replaces any write that still waits under the same key. It runs within `delayMs`, or sooner with another. */
  add(key: string, write: Write, delayMs = PAGE_LOAD_MS): void {
    this.pending.set(key, write);
    this.schedule(delayMs);
  }

  flush(): Promise<void> {
    this.timer?.cancel();
    this.timer = undefined;
    return this.inTurn(() => this.writeAll());
  }

  private schedule(ms: number): void {
    const dueAt = this.time.now() + ms;
    if (this.timer && this.timer.dueAt <= dueAt) return;
    this.timer?.cancel();
    this.timer = { dueAt, cancel: this.time.after(ms, () => void this.flush()) };
  }

  private async writeAll(): Promise<void> {
    const errors: unknown[] = [];
    for (const [key, write] of [...this.pending]) {
      try {
        await write();
        if (this.pending.get(key) === write) this.pending.delete(key);
      } catch (error) {
        errors.push(error);
      }
    }
    this.failures = errors.length > 0 ? this.failures + 1 : 0;
    if (this.failures === 1) this.failed.fire(errors[0]);
    const delay = RETRY_DELAYS_MS.at(this.failures - 1);
    if (this.failures > 0 && delay) this.schedule(delay);
  }
}
