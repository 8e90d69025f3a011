import { HIDDEN, isOpen, placeOf, type Grid, type Hint, type Risks } from '../../src/protocol';
import { element } from '../shared/dom';
import { installArtwork } from './artwork';
import './board.css';
import { SPOKEN_NAMES, STATE_NAMES } from './names';

/** Skipping the rows that are out of sight costs a second layout, which pays only past this many squares. */
const LARGE_BOARD = 1000;

/** The ARIA grid of squares. It draws what it is given and touches only squares that differ. */
export class Board {
  readonly element = element('div', { role: 'grid', class: 'board', 'aria-label': 'Minesweeper board' });
  grid: Grid = { rows: 0, columns: 0 };
  cells: HTMLElement[] = [];
  squares = new Uint8Array();
  /** What each square adds to its name. */
  private readonly risks = new Map<number, number>();
  private readonly marks = new Map<number, Hint['kind'] | 'clue'>();

  constructor() {
    installArtwork();
  }

  /** Returns whether the grid had to be built anew. */
  resize({ rows, columns }: Grid): boolean {
    if (rows === this.grid.rows && columns === this.grid.columns) return false;
    this.grid = { rows, columns };
    this.risks.clear();
    this.marks.clear();
    this.squares = new Uint8Array(rows * columns).fill(HIDDEN);
    this.element.classList.toggle('large', rows * columns > LARGE_BOARD);
    this.element.ariaRowCount = String(rows);
    this.element.ariaColCount = String(columns);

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

  /** Call it after `draw`, since open squares take no odds. */
  drawOdds(odds: Risks | undefined): void {
    this.element.classList.toggle('estimated', odds?.exact === false);
    for (const square of odds ? odds.percents.keys() : [...this.risks.keys()]) {
      const percent = isOpen(this.squares[square]) ? undefined : odds?.percents[square];
      if (percent === this.risks.get(square)) continue;
      const cell = this.cells[square];
      if (percent === undefined) {
        this.risks.delete(square);
        delete cell.dataset.risk;
        cell.style.removeProperty('--risk');
      } else {
        this.risks.set(square, percent);
        cell.dataset.risk = String(percent);
        cell.style.setProperty('--risk', `${percent}%`);
      }
      this.label(square);
    }
  }

  drawHint(hint: Pick<Hint, 'kind' | 'square' | 'clues' | 'chain'> | undefined): void {
    const before = [...this.marks.keys()];
    this.marks.clear();
    for (const square of before)
      for (const name of ['data-hint', 'data-step']) this.cells[square].removeAttribute(name);
    if (hint) {
      for (const clue of hint.clues) this.marks.set(clue, 'clue');
      this.marks.set(hint.square, hint.kind);
      hint.chain.forEach(({ clue }, index) => {
        if (clue !== undefined) this.cells[clue].dataset.step ??= String(index + 1);
      });
    }
    for (const [square, mark] of this.marks) this.cells[square].dataset.hint = mark;
    for (const square of [...before, ...this.marks.keys()]) this.label(square);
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
    const [risk, mark] = [this.risks.get(square), this.marks.get(square)];
    const extras = (risk === undefined ? '' : `, risk ${risk}%`) + (mark ? `, hint: ${mark}` : '');
    this.cells[square].setAttribute('aria-label', `${state}, ${placeOf(this.grid, square)}${extras}`);
  }
}
