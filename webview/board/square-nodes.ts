import { shownRowAndColumn, shownSize, squareShownAt, type ShownGrid } from '../../src/engine/orientation';
import { createDiv } from '../page/dom';
import type { Range } from './viewport';

/** A larger board holds nodes only for the squares in and near the view. */
const MOST_HELD_WHOLE = 2500;
/** Nodes come and go in steps of this many rows or columns, so that most scroll events change nothing. */
const STEP = 2;

interface Row {
  node: HTMLElement;
  /** By column. */
  squares: Map<number, { node: HTMLElement; square: number }>;
}

function indexesOf(from: number, to: number, count: number): number[] {
  const start = Math.max(0, (Math.floor(from / STEP) - 1) * STEP);
  const end = Math.min(count, (Math.ceil(to / STEP) + 1) * STEP);
  return Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);
}

function including(indexes: number[], index: number | undefined): number[] {
  return index === undefined || indexes.includes(index) ? indexes : [...indexes, index].sort((a, b) => a - b);
}

/** Makes `children` hold just the `wanted` indexes, in order. Those that stay are not moved, so they keep the focus. */
function synchronise<Child extends { node: HTMLElement }>(
  parent: HTMLElement,
  children: Map<number, Child>,
  wanted: number[],
  create: (index: number) => Child,
  forget: (child: Child) => void,
): void {
  const kept = new Set(wanted);
  for (const [index, child] of children) {
    if (kept.has(index)) continue;
    children.delete(index);
    child.node.remove();
    forget(child);
  }
  let next: HTMLElement | null = null;
  for (const index of wanted.toReversed()) {
    const child = children.get(index) ?? create(index);
    if (!children.has(index)) parent.insertBefore(child.node, next);
    children.set(index, child);
    next = child.node;
  }
}

/** Decides which rows and squares of the grid exist as nodes. What they show is the `BoardView`'s business. */
export class SquareNodes {
  readonly bySquare = new Map<number, HTMLElement>();
  private readonly squareByNode = new WeakMap<EventTarget, number>();
  private readonly rows = new Map<number, Row>();
  private grid: ShownGrid = { rows: 0, columns: 0 };
  private shownKey = '';

  constructor(
    private readonly container: HTMLElement,
    private readonly onCreate: (node: HTMLElement, square: number) => void,
  ) {}

  private get isPartial(): boolean {
    return this.grid.rows * this.grid.columns > MOST_HELD_WHOLE;
  }

  squareOf(target: EventTarget | null): number | undefined {
    return target ? this.squareByNode.get(target) : undefined;
  }

  reset(grid: ShownGrid): void {
    const { rows, columns } = shownSize((this.grid = grid));
    this.shownKey = '';
    this.rows.clear();
    this.bySquare.clear();
    this.container.replaceChildren();
    this.container.ariaRowCount = String(rows);
    this.container.ariaColCount = String(columns);
    this.container.classList.toggle('partial', this.isPartial);
  }

  /** `pinned` keeps its node wherever the view is, since it may hold the focus. */
  show(inView: Range, pinned: number): void {
    const size = shownSize(this.grid);
    const range = this.isPartial ? inView : { top: 0, bottom: size.rows, left: 0, right: size.columns };
    const rows = indexesOf(range.top, range.bottom, size.rows);
    const columns = indexesOf(range.left, range.right, size.columns);
    const pin = shownRowAndColumn(this.grid, pinned);
    const isPinInView = rows.includes(pin.row) && columns.includes(pin.column);
    const key = [rows[0], rows.length, columns[0], columns.length, isPinInView || pinned].join();
    if (key === this.shownKey) return;
    this.shownKey = key;

    const forget = ({ square }: { square: number }): boolean => this.bySquare.delete(square);
    synchronise(
      this.container,
      this.rows,
      including(rows, pin.row),
      (row) => this.createRow(row),
      ({ squares }) => squares.forEach(forget),
    );
    for (const [row, { node, squares }] of this.rows) {
      const wanted = including(rows.includes(row) ? columns : [], row === pin.row ? pin.column : undefined);
      synchronise(node, squares, wanted, (column) => this.createSquare(row, column), forget);
    }
  }

  private createRow(row: number): Row {
    const node = createDiv({ role: 'row' });
    if (this.isPartial) {
      node.ariaRowIndex = String(row + 1);
      node.style.top = `${row}em`;
    }
    return { node, squares: new Map() };
  }

  private createSquare(row: number, column: number): { node: HTMLElement; square: number } {
    const node = createDiv({ role: 'gridcell' });
    const square = squareShownAt(this.grid, row, column);
    if (this.isPartial) {
      node.ariaRowIndex = String(row + 1);
      node.ariaColIndex = String(column + 1);
      node.style.left = `${column}em`;
    }
    this.bySquare.set(square, node);
    this.squareByNode.set(node, square);
    this.onCreate(node, square);
    return { node, square };
  }
}
