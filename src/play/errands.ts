import { messageOf } from '../engine/words';
import type { Time } from './time';

export const PROGRESS_AFTER_MS = 200;

interface Errand {
  label: string;
  controller: AbortController;
  isSlow: boolean;
  done: Promise<unknown>;
}

export type ErrandOutcome<T> = { value: T } | { cancelled: true } | { problem: string };

/** The work that a game is waiting for. It shows as progress once it is slow, and can be cancelled. */
export class Errands {
  private readonly running = new Set<Errand>();

  /** `onBusy` is told when work starts or ends, and `onSlow` when there is progress to show. */
  constructor(
    private readonly time: Time,
    private readonly onBusy: () => void,
    private readonly onSlow: () => void,
  ) {}

  get isBusy(): boolean {
    return this.running.size > 0;
  }

  get progress(): string | undefined {
    return [...this.running].find(({ isSlow }) => isSlow)?.label;
  }

  /** `finish` runs when the errand no longer counts as running. */
  start<T>(
    label: string,
    work: (signal: AbortSignal) => Promise<T>,
    finish: (outcome: ErrandOutcome<T>) => void,
  ): void {
    const controller = new AbortController();
    const cancelTimer = this.time.after(PROGRESS_AFTER_MS, () => {
      errand.isSlow = true;
      this.onSlow();
    });
    const done = work(controller.signal)
      .then<ErrandOutcome<T>, ErrandOutcome<T>>(
        (value) => ({ value }),
        (error: unknown) => ({ problem: messageOf(error) }),
      )
      .then((outcome) => {
        cancelTimer();
        this.running.delete(errand);
        this.onBusy();
        finish(controller.signal.aborted ? { cancelled: true } : outcome);
      });
    const errand: Errand = { label, controller, done, isSlow: false };
    this.running.add(errand);
    this.onBusy();
  }

  cancel(): void {
    for (const { controller } of this.running) controller.abort();
  }

  async settled(): Promise<void> {
    while (this.isBusy) await Promise.all([...this.running].map(({ done }) => done));
  }
}
