import { neighbours } from '../../src/engine/grid';
import { shownRowAndColumn, shownSize, squareShownAt } from '../../src/engine/orientation';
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
    this.board.scrollTo(square);
    this.place(square);
  }

  /** Where a movement key leads, on the board as it is shown. Undefined if the action is no movement or finds no square. */
  destination(action: KeyAction): number | undefined {
    const { grid, squares } = this.board;
    const { rows, columns } = shownSize(grid);
    const { row, column } = shownRowAndColumn(grid, this.square);
    const at = (r: number, c: number): number =>
      squareShownAt(grid, Math.max(0, Math.min(r, rows - 1)), Math.max(0, Math.min(c, columns - 1)));
    /** The next match in reading order, going round the end. */
    const next = (matches: (square: number) => boolean): number | undefined => {
      for (let step = 1; step <= squares.length; step++) {
        const index = (row * columns + column + step) % squares.length;
        const square = at(Math.floor(index / columns), index % columns);
        if (matches(square)) return square;
      }
      return undefined;
    };
    const destinations: Partial<Record<KeyAction, () => number | undefined>> = {
      up: () => at(row - 1, column),
      down: () => at(row + 1, column),
      left: () => at(row, column - 1),
      right: () => at(row, column + 1),
      rowStart: () => at(row, 0),
      rowEnd: () => at(row, columns),
      firstSquare: () => at(0, 0),
      lastSquare: () => at(rows, columns),
      pageUp: () => at(row - PAGE_ROWS, column),
      pageDown: () => at(row + PAGE_ROWS, column),
      nextHidden: () => next((square) => canOpen(squares[square])),
      nextNumber: () =>
        next(
          (square) =>
            isOpen(squares[square]) && neighbours(grid, square).some((other) => canOpen(squares[other])),
        ),
    };
    return destinations[action]?.();
  }
}
