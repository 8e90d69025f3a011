import { element } from '../shared/dom';
import type { BoardView } from './board-view';

const MIN_SQUARE = 18;
const MAX_SQUARE = 52;
const SIDE_MARGIN = 12;
const MAX_TOP_MARGIN = 56;
/** The padding and border of `.frame`, on both sides together. */
const FRAME_EDGE = 10;
const SCROLLBAR = 10;

/** Scales the board to the pane. Past the smallest square it scrolls, and marks the edges that go on. */
export class Frame {
  readonly element: HTMLElement;
  private readonly scroller: HTMLElement;
  private fixedSquare = 0;

  /** `roomBelow` is kept free whatever is shown there, so that a message never shifts the board. */
  constructor(
    private readonly board: BoardView,
    private readonly header: HTMLElement,
    private readonly roomBelow: number,
  ) {
    this.scroller = element('div', { class: 'scroller' }, board.element);
    const edges = ['top', 'right', 'bottom', 'left'].map((side) => element('div', { class: `edge ${side}` }));
    this.element = element('div', { class: 'frame' }, this.scroller, ...edges);
    this.scroller.addEventListener('scroll', () => this.markEdges(), { passive: true });
    window.addEventListener('resize', () => this.fit());
  }

  /** Adds a drawing that lies over the board and scrolls with it. */
  overlay(drawing: Element): void {
    this.scroller.append(drawing);
  }

  /** 0 lets the board scale. */
  fixSquareSize(pixels: number): void {
    this.fixedSquare = pixels;
    this.fit();
  }

  fit(): void {
    const { rows, columns } = this.board.grid;
    if (rows === 0) return;
    const width = innerWidth - 2 * SIDE_MARGIN - FRAME_EDGE;
    const free = innerHeight - this.header.offsetHeight - FRAME_EDGE - SIDE_MARGIN;
    const height = free - Math.min(this.roomBelow, free * 0.35);
    const fitting = Math.floor(Math.min(width / columns, height / rows));
    const square = this.fixedSquare || Math.max(MIN_SQUARE, Math.min(fitting, MAX_SQUARE));
    const scrollbar = square * columns > width ? SCROLLBAR : 0;

    const { style } = document.body;
    style.setProperty('--square', `${square}px`);
    style.setProperty('--rows', String(rows));
    style.setProperty('--columns', String(columns));
    style.setProperty('--board-width', `${square * columns + FRAME_EDGE}px`);
    style.setProperty(
      '--top-margin',
      `${Math.floor(Math.max(4, Math.min((height - square * rows) / 3, MAX_TOP_MARGIN)))}px`,
    );
    this.scroller.style.maxHeight = `${Math.floor(height) + scrollbar}px`;
    this.element.classList.toggle('small', square < 38);
    // Measuring now would lay the page out twice.
    requestAnimationFrame(() => this.markEdges());
  }

  private markEdges(): void {
    const { scrollTop, scrollLeft, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.scroller;
    const { classList } = this.element;
    classList.toggle('more-top', scrollTop > 1);
    classList.toggle('more-left', scrollLeft > 1);
    classList.toggle('more-bottom', scrollTop + clientHeight < scrollHeight - 1);
    classList.toggle('more-right', scrollLeft + clientWidth < scrollWidth - 1);
  }
}
