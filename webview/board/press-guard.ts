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
  /** The last press, if it was not on a square of this board. */
  private aside?: Press;
  private last?: Press;
  private deafUntil = 0;

  /** Call it for every press on the page. */
  isMove(press: Press): boolean {
    const { aside, last, deafUntil } = this;
    this.last = press;
    this.reset();
    if (!press.isOnSquare) this.aside = press;
    if (!press.isOnSquare || press.timeMs < deafUntil) return false;
    if ((press.clickCount ?? 1) > 1 && !last?.isOnSquare) return false;
    if (!aside || press.timeMs - aside.timeMs >= DOUBLE_CLICK_MS) return true;
    return (
      Math.hypot(press.x - aside.x, press.y - aside.y) > (press.isTouch ? DOUBLE_TAP_PX : DOUBLE_CLICK_PX)
    );
  }

  /** The window has had its first press, or shows another board. */
  reset(): void {
    this.deafUntil = 0;
  }

  focusLeft(): void {
    this.last = undefined;
  }

  /** The last press has brought another board. Taps are not counted by the system, so they go by time and place. */
  boardReplaced(): void {
    if (this.last?.isTouch) this.aside = this.last;
    this.last = undefined;
  }

  windowReturned(timeMs: number): void {
    this.deafUntil = timeMs + FOCUSING_CLICK_MS;
  }
}
