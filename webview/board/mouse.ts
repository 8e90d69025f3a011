import { neighbours } from '../../src/engine/grid';
import { canOpen, isOpen } from '../../src/engine/square';
import type { Gesture } from '../../src/protocol/game-page';
import { isMac } from '../page/system';
import type { BoardView } from './board-view';
import type { PressGuard } from './press-guard';

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
// `MouseEvent.buttons` numbers them differently.
const LEFT_HELD = 1;
const RIGHT_HELD = 2;

/** A resting pointer that moves no further than this has only trembled. */
const TREMBLE_PX = 10;

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

interface MouseActions {
  play(gesture: Gesture, square: number): void;
  press(square: number): void;
}

/** Mouse play. It listens for mouse events, since pointer events do not report a second button. */
export class Mouse {
  clickToChord = true;
  /** What the release will do. */
  private armed?: 'open' | 'chord';
  private pressed: number[] = [];
  /** Released, but still drawn pressed until the host answers, so that a far host causes no flicker. */
  private awaited: number[] = [];
  /** Where the pointer lay when the cursor took over. */
  private restingAt?: Point;
  private hasBeenUsed = false;
  private point?: Point;

  constructor(
    private readonly board: BoardView,
    private readonly guard: PressGuard,
    private readonly actions: MouseActions,
  ) {}

  listen(signal: AbortSignal): void {
    const leave = (): void => {
      this.point = undefined;
      this.preview(undefined);
    };
    window.addEventListener('mousedown', (event) => this.down(event), { capture: true, signal });
    // The square under a pressed button is no longer the one that was pressed.
    this.board.viewport.element.addEventListener('scroll', () => this.cancel(), { passive: true, signal });
    window.addEventListener('mousemove', (event) => this.move(event), { signal });
    window.addEventListener('mouseup', (event) => this.up(event), { signal });
    window.addEventListener('blur', () => this.cancel(), { signal });
    document.documentElement.addEventListener('mouseleave', leave, { signal });
    // The game's menu opens by an event of the page's own making.
    const suppress = (event: Event): unknown => event.isTrusted && event.preventDefault();
    for (const type of ['contextmenu', 'auxclick', 'dragstart'])
      window.addEventListener(type, suppress, { capture: true, signal });
  }

  /** The square under the pointer, if the mouse was used more recently than the cursor. */
  get pointedSquare(): number | undefined {
    return this.board.isPointing && this.hasBeenUsed && this.point
      ? this.board.squareAt(this.point)
      : undefined;
  }

  /** The mouse is in use but is not on the board, so the player sees no mark of what a key would act on. */
  get isAimless(): boolean {
    return this.board.isPointing && this.hasBeenUsed && this.pointedSquare === undefined;
  }

  /** The cursor takes over until the pointer has moved on. */
  rest(): void {
    if (this.board.isPointing) this.restingAt = this.point;
    this.board.isPointing = false;
  }

  cancel(): void {
    this.armed = undefined;
    this.preview(undefined);
  }

  /** The host has answered. */
  settle(): void {
    this.awaited = [];
    this.board.hold('pressed', this.pressed);
  }

  private down(event: MouseEvent): void {
    const square = this.board.squareOf(event.target);
    const { timeStamp: timeMs, clientX: x, clientY: y, detail: clickCount } = event;
    const isMove = this.guard.isMove({ timeMs, x, y, clickCount, isOnSquare: square !== undefined });
    if (square === undefined || !isMove || event.button > RIGHT) return;
    this.hasBeenUsed = true;
    if (event.button === MIDDLE) event.preventDefault();
    this.point = event;
    this.board.isPointing = true;
    this.actions.press(square);

    const controlClick = event.ctrlKey && event.button === LEFT && isMac();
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
    const { clientX = Infinity, clientY = Infinity } = this.restingAt ?? {};
    const trembles = Math.hypot(event.clientX - clientX, event.clientY - clientY) <= TREMBLE_PX;
    if (moved && this.point && square !== undefined && !trembles) {
      this.restingAt = undefined;
      this.board.isPointing = this.hasBeenUsed = true;
    }
    this.point = event;
    // No button is down: the release happened outside the page.
    if (event.buttons === 0) this.armed = undefined;
    this.preview(square);
  }

  private up(event: MouseEvent): void {
    const { armed } = this;
    if (!armed || (armed === 'open' && event.button !== LEFT)) return;
    const square = this.board.squareAt(event);
    if (square !== undefined) {
      this.actions.play(armed === 'open' && this.clickToChord ? 'openOrChord' : armed, square);
      this.awaited.push(...this.pressed);
    }
    this.cancel();
  }

  private preview(square: number | undefined): void {
    this.pressed = square === undefined || !this.armed ? [] : this.pressedBy(square);
    this.board.hold('pressed', [...this.awaited, ...this.pressed]);
  }

  private pressedBy(square: number): number[] {
    const { grid, squares } = this.board;
    const isChord = this.armed === 'chord' || (this.clickToChord && isOpen(squares[square]));
    return [square, ...(isChord ? neighbours(grid, square) : [])].filter((other) => canOpen(squares[other]));
  }
}
