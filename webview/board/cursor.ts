import { columnOf, neighbours, rowOf } from '../../src/engine/grid';
import { canOpen, isOpen } from '../../src/engine/square';
import type { KeyAction } from '../../src/settings/keys';
import type { BoardView } from './board-view';

const PAGE_ROWS = 8;

/** The grid's one tab stop. It holds the real focus, which every screen reader follows. */
export class Cursor {
  square = 0;

  constructor(private readonly board: BoardView) {}

  /** Moves the tab stop without taking the focus. */
  place(square: number): void {
    this.square = Math.min(square, this.board.squares.length - 1);
    this.board.setTabStop(this.square);
  }

  moveTo(square: number): void {
    this.place(square);
    this.board.scrollTo(this.square);
  }

  /** Where a movement key leads. Undefined if the action is no movement or finds no square. */
  destination(action: KeyAction): number | undefined {
    const { grid, squares } = this.board;
    const [row, column] = [rowOf(grid, this.square), columnOf(grid, this.square)];
    const at = (r: number, c: number): number =>
      Math.max(0, Math.min(r, grid.rows - 1)) * grid.columns + Math.max(0, Math.min(c, grid.columns - 1));
    const destinations: Partial<Record<KeyAction, () => number | undefined>> = {
      up: () => at(row - 1, column),
      down: () => at(row + 1, column),
      left: () => at(row, column - 1),
      right: () => at(row, column + 1),
      rowStart: () => at(row, 0),
      rowEnd: () => at(row, grid.columns),
      firstSquare: () => 0,
      lastSquare: () => squares.length - 1,
      pageUp: () => at(row - PAGE_ROWS, column),
      pageDown: () => at(row + PAGE_ROWS, column),
      nextHidden: () => this.next((square) => canOpen(squares[square])),
      nextNumber: () =>
        this.next(
          (square) =>
            isOpen(squares[square]) && neighbours(grid, square).some((other) => canOpen(squares[other])),
        ),
    };
    return destinations[action]?.();
  }

  /** The next match in reading order, going round the end. */
  private next(matches: (square: number) => boolean): number | undefined {
    const { length } = this.board.squares;
    for (let step = 1; step <= length; step++) {
      const square = (this.square + step) % length;
      if (matches(square)) return square;
    }
    return undefined;
  }
}
