import type { Time } from '../base/time';
import type { JobKind, Notice } from '../protocol/snapshot';
import { describeError } from '../text/problems';

export const SLOW_JOB_MS = 200;

interface PendingJob {
  kind: JobKind;
  controller: AbortController;
  isSlow: boolean;
  done: Promise<unknown>;
}

/** A cancelled job has neither. */
export interface JobOutcome<T> {
  value?: T;
  failure?: Notice;
}

/** The worker's jobs that a game is waiting for. One that is slow is shown, and all can be cancelled. */
export class PendingJobs {
  private readonly running = new Set<PendingJob>();

  constructor(
    private readonly time: Time,
    private readonly onSlow: () => void,
  ) {}

  get isBusy(): boolean {
    return this.running.size > 0;
  }

  get slowJob(): JobKind | undefined {
    return [...this.running].find(({ isSlow }) => isSlow)?.kind;
  }

  /** `finish` runs when the job no longer counts as pending. */
  start<T>(
    kind: JobKind,
    work: (signal: AbortSignal) => Promise<T>,
    finish: (outcome: JobOutcome<T>) => void,
  ): void {
    const controller = new AbortController();
    const cancelTimer = this.time.after(SLOW_JOB_MS, () => {
      job.isSlow = true;
      this.onSlow();
    });
    const done = work(controller.signal)
      .then<JobOutcome<T>, JobOutcome<T>>(
        (value) => ({ value }),
        (error: unknown) => ({ failure: { kind: 'job-failed', message: describeError(error) } }),
      )
      .then((outcome) => {
        cancelTimer();
        this.running.delete(job);
        finish(controller.signal.aborted ? {} : outcome);
      });
    const job: PendingJob = { kind, controller, done, isSlow: false };
    this.running.add(job);
  }

  cancel(): void {
    for (const { controller } of this.running) controller.abort();
  }

  /** For a player who leaves. A move that is being judged was made, and is still played. */
  cancelAllButMoves(): void {
    for (const { kind, controller } of this.running) if (kind !== 'guess') controller.abort();
  }

  async settled(): Promise<void> {
    while (this.isBusy) await Promise.all([...this.running].map(({ done }) => done));
  }
}
