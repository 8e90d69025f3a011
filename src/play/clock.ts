import type { Time } from '../base/time';

/** The clock looks at the time every second, so a longer gap than this means that the host did not run. */
const GAP_MS = 1500;
/** A view that the player is at reports every second. After this much silence, the connection counts as lost. */
const MOST_SILENCE_MS = 2500;
/** Where no page can tell a stall from sleep, a gap up to this long is taken for a stall. */
const LONGEST_STALL_MS = 60_000;

/** `watched`: the player is at a view, which keeps reporting. `unwatched`: it runs although they are elsewhere. */
export type ClockMode = 'stopped' | 'watched' | 'unwatched';

/**
 * Counts playing time, and ticks on each whole second. It holds a timer only while it counts.
 *
 * The host's own time is not enough for that. When the host stalls, the player goes on thinking, and when the
 * machine sleeps they do not, but to the host both look the same: a gap. So a gap is held back, and counted only as
 * far as the page then reports that it was running. When the connection is lost there is no gap, but the page falls
 * silent, and the clock waits until it hears from it again.
 */
export class Clock {
  private mode: ClockMode = 'stopped';
  private countedUpTo = 0;
  /** How long the host has run since it heard from the view. */
  private silenceMs = 0;
  /** What is not yet counted of the last gap, and when it ended. */
  private gap = { ms: 0, endedAt: 0 };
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
    this.countUpToNow();
    return Math.floor(this.countedMs);
  }

  get isRunning(): boolean {
    return this.mode !== 'stopped';
  }

  setMode(mode: ClockMode): void {
    if (mode === this.mode) return;
    this.countUpToNow();
    this.mode = mode;
    // A gap outlives this: the player may have left and come back during a stall, whose reports are still arriving.
    this.silenceMs = 0;
    this.schedule();
  }

  /** `awakeMs` is how long the view has been running since it last reported. A terminal cannot say. */
  heartbeat(awakeMs?: number): void {
    this.countUpToNow();
    const vouchedMs =
      awakeMs === undefined ? stallPartOf(this.gap.ms) : Math.max(0, awakeMs - this.silenceMs);
    const stalledMs = Math.min(vouchedMs, this.gap.ms);
    this.countedMs += stalledMs;
    this.gap.ms -= stalledMs;
    this.silenceMs = 0;
    if (stalledMs > 0 || !this.cancelTimer) this.schedule();
  }

  set(elapsedMs: number): void {
    this.countUpToNow();
    this.countedMs = elapsedMs;
    this.schedule();
  }

  private countUpToNow(): void {
    const now = this.time.now();
    const passedMs = now - this.countedUpTo;
    this.countedUpTo = now;
    if (!this.isCounting) return;
    if (this.mode === 'unwatched') {
      this.countedMs += stallPartOf(passedMs);
    } else if (passedMs > GAP_MS) {
      this.gap = { ms: this.gap.ms + passedMs, endedAt: now };
    } else {
      this.countedMs += Math.min(passedMs, MOST_SILENCE_MS - this.silenceMs);
      this.silenceMs += passedMs;
      // Reports that waited during a stall arrive right after it. What none has vouched for by now was sleep.
      if (now - this.gap.endedAt > MOST_SILENCE_MS) this.gap.ms = 0;
    }
  }

  private get isCounting(): boolean {
    return this.isRunning && this.silenceMs < MOST_SILENCE_MS;
  }

  private schedule(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    if (!this.isCounting) return;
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

function stallPartOf(gapMs: number): number {
  return gapMs <= LONGEST_STALL_MS ? gapMs : 0;
}
