import { CodedError } from '../base/coded-error';
import type { JobName, Jobs, Reply, Request } from './jobs';

export interface Work {
  /** Rejects with the signal's reason if the job is cancelled. */
  run<Name extends JobName>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Jobs[Name]>>;
}

export interface Thread {
  post(request: Request): void;
  stop(): void;
}

export interface ThreadEvents {
  reply(reply: Reply): void;
  died(cause: string): void;
}

export type StartThread = (events: ThreadEvents) => Promise<Thread>;

interface Job {
  request: Request;
  deaths: number;
  settle(outcome: { value: unknown } | { reason: Error }): void;
}

/** Runs jobs one at a time on a thread that it starts when needed, and again after a cancel or a death. */
export class WorkerClient implements Work {
  private thread?: Promise<Thread>;
  /** The first is running. */
  private readonly jobs: Job[] = [];

  constructor(private readonly startThread: StartThread) {}

  run<Name extends JobName>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = (): void => {
        // A running job cannot be told anything, so its thread is stopped.
        if (this.jobs[0] === job) this.stop();
        this.finish(job, { reason: signal?.reason as Error });
      };
      const job: Job = {
        request: { name, args },
        deaths: 0,
        settle: (outcome) => {
          signal?.removeEventListener('abort', cancel);
          if ('value' in outcome) resolve(outcome.value as ReturnType<Jobs[Name]>);
          else reject(outcome.reason);
        },
      };
      signal?.addEventListener('abort', cancel);
      if (this.jobs.push(job) === 1) this.runFirst();
    });
  }

  /** Gives the thread's memory back, unless it is at work. */
  stopIfIdle(): void {
    if (this.jobs.length === 0) this.stop();
  }

  dispose(): void {
    this.stop();
  }

  private runFirst(): void {
    const job = this.jobs.at(0);
    if (!job) return;
    const thread = (this.thread ??= this.start());
    thread.then(
      (started) => {
        if (this.thread === thread) started.post(job.request);
      },
      (error: unknown) => {
        if (this.thread === thread) this.onDeath(String(error));
      },
    );
  }

  private start(): Promise<Thread> {
    // A thread that was stopped may still be heard from.
    const thread: Promise<Thread> = this.startThread({
      reply: (reply) => {
        if (this.thread !== thread) return;
        if ('value' in reply) this.finish(this.jobs[0], reply);
        else
          this.finish(this.jobs[0], {
            reason: 'error' in reply ? new Error(reply.error) : new CodedError(reply.problem),
          });
      },
      died: (cause) => {
        if (this.thread === thread) this.onDeath(cause);
      },
    });
    return thread;
  }

  private onDeath(cause: string): void {
    this.stop();
    const job = this.jobs.at(0);
    if (job && job.deaths++ > 0) this.finish(job, { reason: new CodedError({ code: 'worker-died', cause }) });
    else this.runFirst();
  }

  private finish(job: Job, outcome: Parameters<Job['settle']>[0]): void {
    const index = this.jobs.indexOf(job);
    this.jobs.splice(index, 1);
    job.settle(outcome);
    if (index === 0) this.runFirst();
  }

  private stop(): void {
    this.thread?.then(
      (thread) => thread.stop(),
      () => undefined,
    );
    this.thread = undefined;
  }
}
