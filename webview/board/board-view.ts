import type { Grid } from '../../src/engine/grid';
import type { PercentOdds } from '../../src/engine/percent';
import { HIDDEN, isOpen } from '../../src/engine/square';
import { boardText, stateName, type Mark } from '../../src/text/board';
import { listOf, placeOf } from '../../src/text/units';
import { element } from '../shared/dom';
import { installArtwork } from './artwork';
import './board.css';
import type { HintMarks } from './hint-marks';

/** Skipping the rows that are out of sight costs a second layout, which pays only past this many squares. */
const LARGE_BOARD = 1000;

/** The value of `data-state`, by a square's byte. */
const STATES = '0 1 2 3 4 5 6 7 8 hidden flag question mine exploded wrong-flag'.split(' ');

/** The ARIA grid of squares. It draws what it is given, touches only squares that differ, and keeps its nodes to itself. */
export class BoardView {
  /** For placing the grid on a page and listening to it. */
  readonly element = element('div', { role: 'grid', class: 'board', 'aria-label': boardText.name() });
  grid: Grid = { rows: 0, columns: 0 };
  squares = new Uint8Array();
  private nodes: HTMLElement[] = [];
  private tabStop?: HTMLElement;
  private readonly percents = new Map<number, number>();
  private marks = new Map<number, Mark>();
  private readonly held = { pressed: [] as number[], touched: [] as number[] };

  constructor() {
    installArtwork();
  }

  /** Whether the pointer is what the player aims with. The cursor's ring shows only while it is not. */
  get isPointing(): boolean {
    return this.element.classList.contains('pointing');
  }

  set isPointing(isPointing: boolean) {
    this.element.classList.toggle('pointing', isPointing);
  }

  /** Returns whether the grid had to be built anew. */
  resize({ rows, columns }: Grid): boolean {
    if (rows === this.grid.rows && columns === this.grid.columns) return false;
    this.grid = { rows, columns };
    this.percents.clear();
    this.marks.clear();
    this.squares = new Uint8Array(rows * columns).fill(HIDDEN);
    this.element.classList.toggle('large', rows * columns > LARGE_BOARD);
    this.element.ariaRowCount = String(rows);
    this.element.ariaColCount = String(columns);

    const row = element('div', { role: 'row' });
    while (row.childElementCount < columns)
      row.append(element('div', { role: 'gridcell', 'data-state': 'hidden' }));
    this.element.replaceChildren(...Array.from({ length: rows }, () => row.cloneNode(true)));
    this.nodes = [...this.element.querySelectorAll<HTMLElement>('[role="gridcell"]')];
    this.nodes.forEach((_, square) => this.label(square));
    return true;
  }

  /** Returns the squares that changed. */
  draw(squares: Uint8Array): number[] {
    const changed: number[] = [];
    squares.forEach((state, square) => {
      if (state === this.squares[square]) return;
      this.squares[square] = state;
      this.nodes[square].setAttribute('data-state', STATES[state]);
      this.label(square);
      changed.push(square);
    });
    return changed;
  }

  /** Call it after `draw`, since open squares take no odds. */
  drawOdds(odds: PercentOdds | undefined): void {
    this.element.classList.toggle('estimated', odds?.exact === false);
    for (const square of odds ? odds.percents.keys() : [...this.percents.keys()]) {
      const percent = isOpen(this.squares[square]) ? undefined : odds?.percents[square];
      if (percent === this.percents.get(square)) continue;
      const node = this.nodes[square];
      if (percent === undefined) {
        this.percents.delete(square);
        delete node.dataset.risk;
        node.style.removeProperty('--risk');
      } else {
        this.percents.set(square, percent);
        node.dataset.risk = String(percent);
        node.style.setProperty('--risk', `${percent}%`);
      }
      this.label(square);
    }
  }

  drawHint(hint: HintMarks | undefined): void {
    const before = [...this.marks.keys()];
    this.marks = new Map(hint?.marks);
    for (const square of before)
      for (const name of ['data-hint', 'data-step']) this.nodes[square].removeAttribute(name);
    for (const [square, mark] of this.marks) this.nodes[square].dataset.hint = mark;
    for (const [square, step] of hint?.steps ?? []) this.nodes[square].dataset.step = String(step);
    for (const square of [...before, ...this.marks.keys()]) this.label(square);
  }

  /** Draws these squares, and no others, as held down by the mouse or by a finger. */
  hold(by: 'pressed' | 'touched', squares: number[]): void {
    for (const square of this.held[by])
      if (!squares.includes(square)) this.nodes.at(square)?.classList.remove(by);
    for (const square of squares) this.nodes.at(square)?.classList.add(by);
    this.held[by] = squares;
  }

  /** Makes `square` the grid's one tab stop. It takes the focus only if the last one had it. */
  setTabStop(square: number): void {
    const previous = this.tabStop;
    this.tabStop = this.nodes[square];
    this.tabStop.tabIndex = 0;
    if (previous === document.activeElement) this.focus();
    if (previous !== this.tabStop) previous?.removeAttribute('tabindex');
  }

  focus(): void {
    this.tabStop?.focus({ preventScroll: true });
  }

  scrollTo(square: number): void {
    this.nodes[square].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  animate(square: number, keyframes: Keyframe[], options: KeyframeAnimationOptions): void {
    this.nodes.at(square)?.animate(keyframes, options);
  }

  squareOf(target: EventTarget | null): number | undefined {
    const square = target instanceof HTMLElement ? this.nodes.indexOf(target) : -1;
    return square < 0 ? undefined : square;
  }

  squareAt(point: { clientX: number; clientY: number }): number | undefined {
    return this.squareOf(document.elementFromPoint(point.clientX, point.clientY));
  }

  private label(square: number): void {
    const [percent, mark] = [this.percents.get(square), this.marks.get(square)];
    const facts = [stateName(this.squares[square]), placeOf(this.grid, square)];
    if (percent !== undefined) facts.push(boardText.risk(percent));
    if (mark) facts.push(boardText.mark(mark));
    this.nodes[square].setAttribute('aria-label', listOf(facts));
  }
}
