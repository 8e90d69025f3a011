/** What most systems allow between the two clicks of a double click. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 6;
const DOUBLE_TAP_PX = 30;
/** The click that brings a window back can arrive this long after the focus did. */
const FOCUSING_CLICK_MS = 100;

export interface Press {
  timeMs: number;
  x: number;
  y: number;
  isOnSquare: boolean;
  isTouch?: boolean;
  /** As the system counts the clicks of a double click, including one that went to another part of the editor. */
  clickCount?: number;
}

/**
 * Tells a press that was meant for a square from one that was meant for what lay there a moment ago: the Resume
 * button, a dialog, a row of the palette, or another window.
 */
export class PressGuard {
  /** The last press, if it was on the page but not on a square. */
  private aside?: Press;
  private wasOnSquare = false;
  private deafUntil = 0;
  /** A list that the page has opened over itself. The click that closes it is meant for nothing else. */
  private list?: 'opening' | 'open';

  /** Call it for every press on the page. */
  isMove(press: Press): boolean {
    const { aside, wasOnSquare, deafUntil, list } = this;
    this.wasOnSquare = press.isOnSquare;
    this.reset();
    if (!press.isOnSquare) this.aside = press;
    if (!press.isOnSquare || list === 'open' || press.timeMs < deafUntil) return false;
    if ((press.clickCount ?? 1) > 1 && !wasOnSquare) return false;
    if (!aside || press.timeMs - aside.timeMs >= DOUBLE_CLICK_MS) return true;
    return (
      Math.hypot(press.x - aside.x, press.y - aside.y) > (press.isTouch ? DOUBLE_TAP_PX : DOUBLE_CLICK_PX)
    );
  }

  /** Nothing lies over the board any more. */
  reset(): void {
    this.deafUntil = 0;
    this.list = undefined;
  }

  listOpens(): void {
    this.list = 'opening';
  }

  focusLeft(): void {
    this.wasOnSquare = false;
    if (this.list) this.list = 'open';
  }

  focusReturned(timeMs: number): void {
    if (this.list !== 'open') return;
    this.list = undefined;
    this.deafUntil = timeMs + FOCUSING_CLICK_MS;
  }

  windowReturned(timeMs: number): void {
    this.deafUntil = timeMs + FOCUSING_CLICK_MS;
  }
}
