const REPORT_EVERY_MS = 1000;
/** With a report due each second, a longer gap means that the page did not run: the machine slept. */
const MOST_AWAKE_MS = 1500;

/**
 * Tells the host whether the player is at the board, which is when its time counts: the board is painted, the page
 * has the focus, and no dialog is in the way. While the clock runs it says so each second.
 */
export class Heartbeat {
  private isAtBoard = false;
  private isPainted = false;
  private lastReport = 0;
  private timer?: number;

  constructor(
    private readonly send: (message: { type: 'heartbeat'; isAtBoard: boolean; awakeMs: number }) => void,
  ) {
    for (const type of ['focus', 'blur', 'resize']) window.addEventListener(type, () => this.update());
    document.addEventListener('visibilitychange', () => this.update());
  }

  /** Call it when the board is first on the page. */
  awaitPaint(): void {
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.isPainted = true;
        this.update();
      }),
    );
  }

  setClockRuns(clockRuns: boolean): void {
    if (clockRuns === (this.timer !== undefined)) return;
    clearInterval(this.timer);
    this.timer = clockRuns ? setInterval(() => this.update(this.isAtBoard), REPORT_EVERY_MS) : undefined;
  }

  /** How long the page has been running since it last said so. */
  takeAwakeMs(): number {
    const since = this.lastReport;
    this.lastReport = performance.now();
    return Math.min(this.lastReport - since, MOST_AWAKE_MS);
  }

  /** Reports a change, and with `always` also that there is none. */
  update(always = false): void {
    const canSee = this.isPainted && !document.hidden && innerWidth > 0 && innerHeight > 0;
    const isAtBoard = canSee && document.hasFocus() && !document.querySelector('dialog');
    if (isAtBoard === this.isAtBoard && !always) return;
    this.isAtBoard = isAtBoard;
    this.send({ type: 'heartbeat', isAtBoard, awakeMs: this.takeAwakeMs() });
  }
}
