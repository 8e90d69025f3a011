import type { RowAndColumn } from '../../src/engine/orientation';
import { createDiv } from '../page/dom';
import type { Extent, Fit } from './fit';

/** The rows and columns in view. The ends are not part of it. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** In squares, so that it holds at any zoom. */
export interface ScrollPosition {
  x: number;
  y: number;
}

/** The scrolling window on a board. It knows its size from the fit, since measuring would lay the page out early. */
export class Viewport {
  readonly element = createDiv({ className: 'scroller' });
  position: ScrollPosition = { x: 0, y: 0 };
  private square = 1;
  private size: Extent = { width: 0, height: 0 };

  constructor(private readonly onScroll: () => void) {
    this.element.addEventListener('scroll', () => this.notePosition(), { passive: true });
  }

  get range(): Range {
    const { position, size, square } = this;
    return {
      top: Math.floor(position.y),
      bottom: Math.ceil(position.y + size.height / square),
      left: Math.floor(position.x),
      right: Math.ceil(position.x + size.width / square),
    };
  }

  /** The size of what shows, in squares. */
  get span(): ScrollPosition {
    return { x: this.size.width / this.square, y: this.size.height / this.square };
  }

  resize({ square, viewport, scrolls }: Fit): void {
    const { style } = this.element;
    this.square = square;
    this.size = viewport;
    style.overflow = `${scrolls.across ? 'scroll' : 'hidden'} ${scrolls.down ? 'scroll' : 'hidden'}`;
    style.width = `calc(${viewport.width}px + ${Number(scrolls.down)} * var(--scrollbar))`;
    style.height = `calc(${viewport.height}px + ${Number(scrolls.across)} * var(--scrollbar))`;
    if (scrolls.across || scrolls.down) this.scrollTo(this.position);
    else this.position = { x: 0, y: 0 };
  }

  scrollTo({ x, y }: ScrollPosition): void {
    this.element.scrollTo(x * this.square, y * this.square);
    this.notePosition();
  }

  /** Scrolls as little as it takes to show a square and its neighbours. */
  reveal({ row, column }: RowAndColumn): void {
    const { position, span } = this;
    const nearest = (at: number, from: number, length: number): number => {
      const margin = length >= 3 ? 1 : 0;
      return Math.max(0, Math.min(at - margin, Math.max(from, at + 1 + margin - length)));
    };
    const target = { x: nearest(column, position.x, span.x), y: nearest(row, position.y, span.y) };
    if (target.x !== position.x || target.y !== position.y) this.scrollTo(target);
  }

  private notePosition(): void {
    this.position = { x: this.element.scrollLeft / this.square, y: this.element.scrollTop / this.square };
    this.onScroll();
  }
}
