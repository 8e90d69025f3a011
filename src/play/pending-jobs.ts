import { Signal } from '../base/signal';
import type { Time } from '../base/time';
import type { JobKind, Notice } from '../protocol/snapshot';
import { describeError } from '../text/problems';

export const SLOW_JOB_MS = 200;

interface PendingJob {
  kind: JobKind;
  controller: AbortController;
  isSlow: boolean;
}

interface JobAnswer<T> {
  value?: T;
  failure?: Notice;
  isCancelled?: boolean;
}

/** The worker's jobs that a game is waiting for. One that is slow is shown, and all can be cancelled. */
export class PendingJobs {
  /** `slowJob` has changed. */
  readonly changed = new Signal();
  private readonly running = new Set<PendingJob>();

  constructor(private readonly time: Time) {}

  get slowJob(): JobKind | undefined {
    return [...this.running].find(({ isSlow }) => isSlow)?.kind;
  }

  /** It never rejects. */
  async run<T>(kind: JobKind, work: (signal: AbortSignal) => Promise<T>): Promise<JobAnswer<T>> {
    const job: PendingJob = { kind, controller: new AbortController(), isSlow: false };
    const { signal } = job.controller;
    this.running.add(job);
    const cancelTimer = this.time.after(SLOW_JOB_MS, () => {
      job.isSlow = true;
      this.changed.fire();
    });
    const [answer] = await Promise.allSettled([work(signal)]);
    cancelTimer();
    this.running.delete(job);
    if (job.isSlow) this.changed.fire();
    if (signal.aborted) return { isCancelled: true };
    return answer.status === 'fulfilled'
      ? { value: answer.value }
      : { failure: { kind: 'job-failed', message: describeError(answer.reason) } };
  }

  cancel(): void {
    for (const { controller } of this.running) controller.abort();
  }

  /** For a player who leaves. A move that is being judged was made, and is still played. */
  cancelAllButMoves(): void {
    for (const { kind, controller } of this.running) if (kind !== 'guess') controller.abort();
  }
}
