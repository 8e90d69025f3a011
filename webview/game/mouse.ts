import { canOpen, isOpen, type Gesture } from '../../src/protocol';
import { around } from '../board/around';
import type { Board } from '../board/board';

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
// `MouseEvent.buttons` numbers them differently.
const LEFT_HELD = 1;
const RIGHT_HELD = 2;
const FOCUSING_CLICK_MS = 100;

interface MouseActions {
  play(gesture: Gesture, square: number): void;
  press(square: number): void;
}

/** Mouse play. It listens for mouse events, since pointer events do not report a second button. */
export class Mouse {
  clickToChord = true;
  /** What the release will do. */
  private armed?: 'open' | 'chord';
  private pressed: HTMLElement[] = [];
  /** Released, but still drawn pressed until the host answers, so that a far host causes no flicker. */
  private awaited: HTMLElement[] = [];
  private deafUntil = 0;
  private point?: { clientX: number; clientY: number };

  constructor(
    private readonly board: Board,
    private readonly actions: MouseActions,
  ) {
    board.element.addEventListener('mousedown', (event) => this.down(event));
    window.addEventListener('mousemove', (event) => this.move(event));
    window.addEventListener('mouseup', (event) => this.up(event));
    window.addEventListener('blur', () => this.cancel());
    document.documentElement.addEventListener('mouseleave', () => {
      this.point = undefined;
      this.preview(undefined);
    });
    for (const type of ['contextmenu', 'auxclick', 'dragstart']) {
      window.addEventListener(type, (event) => event.preventDefault(), { capture: true });
    }
  }

  /** The square under the pointer, if the mouse was used more recently than the cursor keys. */
  get pointedSquare(): number | undefined {
    const pointing = this.board.element.classList.contains('pointing');
    return pointing && this.point ? this.board.squareAt(this.point) : undefined;
  }

  setPointing(pointing: boolean): void {
    this.board.element.classList.toggle('pointing', pointing);
  }

  /** The click that brings the window back may land just after the cover has gone. */
  skipFocusingClick(): void {
    this.deafUntil = performance.now() + FOCUSING_CLICK_MS;
  }

  cancel(): void {
    this.armed = undefined;
    this.preview(undefined);
  }

  /** The host has answered. */
  settle(): void {
    for (const cell of this.awaited) if (!this.pressed.includes(cell)) cell.classList.remove('pressed');
    this.awaited = [];
  }

  private down(event: MouseEvent): void {
    const square = this.board.squareOf(event.target);
    if (square === undefined || event.button > RIGHT || event.timeStamp < this.deafUntil) return;
    if (event.button === MIDDLE) event.preventDefault();
    this.point = event;
    this.setPointing(true);
    this.actions.press(square);

    const controlClick = event.ctrlKey && event.button === LEFT && navigator.userAgent.includes('Macintosh');
    if (controlClick || (event.button === RIGHT && !(event.buttons & LEFT_HELD))) {
      // On a number, a right press is the start of a chord, not a wasted click.
      if (!isOpen(this.board.squares[square])) this.actions.play('flag', square);
      return;
    }
    const plainLeft = event.button === LEFT && !event.shiftKey && !(event.buttons & RIGHT_HELD);
    this.armed = plainLeft ? 'open' : 'chord';
    this.preview(square);
  }

  private move(event: MouseEvent): void {
    const square = this.board.squareOf(event.target);
    // A scroll or a redraw under a resting pointer also fires this event.
    const moved = event.clientX !== this.point?.clientX || event.clientY !== this.point.clientY;
    if (moved && square !== undefined) this.setPointing(true);
    this.point = event;
    // No button is down: the release happened outside the page.
    if (event.buttons === 0) this.armed = undefined;
    this.preview(square);
  }

  private up(event: MouseEvent): void {
    const { armed } = this;
    this.deafUntil = 0;
    if (!armed || (armed === 'open' && event.button !== LEFT)) return;
    const square = this.board.squareAt(event);
    if (square !== undefined) {
      this.actions.play(armed === 'open' && this.clickToChord ? 'openOrChord' : armed, square);
      this.awaited.push(...this.pressed);
    }
    this.cancel();
  }

  private preview(square: number | undefined): void {
    for (const cell of this.pressed) if (!this.awaited.includes(cell)) cell.classList.remove('pressed');
    this.pressed = [];
    if (square === undefined || !this.armed) return;
    const { grid, squares, cells } = this.board;
    const chord = this.armed === 'chord' || (this.clickToChord && isOpen(squares[square]));
    const area = [square, ...(chord ? around(grid, square).map((other) => other.square) : [])];
    this.pressed = area.filter((other) => canOpen(squares[other])).map((other) => cells[other]);
    for (const cell of this.pressed) cell.classList.add('pressed');
  }
}
