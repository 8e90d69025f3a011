import { HIDDEN, type Grid } from '../../src/protocol';
import { element } from '../shared/dom';
import { installArtwork } from './artwork';
import './board.css';
import { placeName, SPOKEN_NAMES, STATE_NAMES } from './names';

/** The ARIA grid of squares. It draws what it is given and touches only squares that differ. */
export class Board {
  readonly element = element('div', { role: 'grid', class: 'board', 'aria-label': 'Minesweeper board' });
  grid: Grid = { rows: 0, columns: 0 };
  cells: HTMLElement[] = [];
  squares = new Uint8Array();

  constructor() {
    installArtwork();
  }

  /** Returns whether the grid had to be built anew. */
  resize({ rows, columns }: Grid): boolean {
    if (rows === this.grid.rows && columns === this.grid.columns) return false;
    this.grid = { rows, columns };
    this.squares = new Uint8Array(rows * columns).fill(HIDDEN);
    this.element.ariaRowCount = String(rows);
    this.element.ariaColCount = String(columns);
    this.element.style.setProperty('--columns', String(columns));

    const row = element('div', { role: 'row' });
    while (row.childElementCount < columns)
      row.append(element('div', { role: 'gridcell', 'data-state': 'hidden' }));
    this.element.replaceChildren(...Array.from({ length: rows }, () => row.cloneNode(true)));
    this.cells = [...this.element.querySelectorAll<HTMLElement>('[role="gridcell"]')];
    this.cells.forEach((_, square) => this.label(square));
    return true;
  }

  /** Returns the squares that changed. */
  draw(squares: Uint8Array): number[] {
    const changed: number[] = [];
    squares.forEach((state, square) => {
      if (state === this.squares[square]) return;
      this.squares[square] = state;
      this.cells[square].setAttribute('data-state', STATE_NAMES[state]);
      this.label(square);
      changed.push(square);
    });
    return changed;
  }

  squareOf(target: EventTarget | null): number | undefined {
    const square = target instanceof HTMLElement ? this.cells.indexOf(target) : -1;
    return square < 0 ? undefined : square;
  }

  squareAt(point: { clientX: number; clientY: number }): number | undefined {
    return this.squareOf(document.elementFromPoint(point.clientX, point.clientY));
  }

  private label(square: number): void {
    const state = SPOKEN_NAMES[this.squares[square]];
    this.cells[square].setAttribute('aria-label', `${state}, ${placeName(this.grid, square)}`);
  }
}
