/**
 * For a question whose answer is outdated as soon as it is asked again, such as the odds of a board that the player
 * is clicking on. One request runs at a time, only the latest waits, and only the latest one's answer is used.
 */
export class LatestRequest {
  /** Undefined while there is none. It rejects if the work or the use of its answer throws. */
  running?: Promise<void>;
  private latest?: () => Promise<void>;

  run<T>(work: () => Promise<T>, use: (answer: T) => void): Promise<void> {
    const request = async (): Promise<void> => {
      const [answer] = await Promise.allSettled([work()]);
      if (this.latest !== request) return;
      this.latest = undefined;
      if (answer.status === 'rejected') throw answer.reason;
      use(answer.value);
    };
    this.latest = request;
    return (this.running ??= this.runAll());
  }

  /** No answer that has been asked for so far is used. */
  drop(): void {
    this.latest = undefined;
  }

  private async runAll(): Promise<void> {
    try {
      while (this.latest) await this.latest();
    } finally {
      this.running = undefined;
    }
  }
}
