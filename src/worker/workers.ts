import { WorkerClient, type StartThread, type Work } from './client';
import type { JobName, Jobs } from './jobs';

/** The player is waiting at the board for these. */
const URGENT_JOBS: JobName[] = [
  'wake',
  'dealNoGuess',
  'dailyBoard',
  'areProvedSafe',
  'outlookOf',
  'layoutForMove',
  'layoutAfterUndo',
  'withTrueMode',
  'findHint',
  'dealDrill',
  'judgeAnswer',
];

/** Two threads, so that a hint or a deal never waits behind a long job such as grading a large game. */
export class Workers implements Work {
  private readonly urgent: WorkerClient;
  private readonly background: WorkerClient;
  private keepers = 0;

  /** While `isNeeded` is false, a thread ends as soon as it has nothing to do. */
  constructor(
    startThread: StartThread,
    private readonly isNeeded: () => boolean,
  ) {
    this.urgent = new WorkerClient(startThread);
    this.background = new WorkerClient(startThread);
  }

  run<Name extends JobName>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Jobs[Name]>> {
    const client = URGENT_JOBS.includes(name) ? this.urgent : this.background;
    return client.run(name, args, signal).finally(() => this.stopIfUnneeded());
  }

  /** For a long row of jobs, between which the threads would otherwise end and start again. */
  async keepDuring<T>(work: () => Promise<T>): Promise<T> {
    this.keepers++;
    try {
      return await work();
    } finally {
      this.keepers--;
      this.stopIfUnneeded();
    }
  }

  stopIfUnneeded(): void {
    if (this.keepers > 0 || this.isNeeded()) return;
    this.urgent.stopIfIdle();
    this.background.stopIfIdle();
  }

  dispose(): void {
    this.urgent.dispose();
    this.background.dispose();
  }
}
