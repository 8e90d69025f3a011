import type { Grid } from '../../src/engine/grid';
import type { BoardView } from './board-view';
import { LEAST_HEADER_WIDTH, planFit, ZOOMED_SQUARES, type Fit, type Wishes } from './fit';

const ZOOM_STEP = 1.2;
/** One notch of a mouse wheel. A pinch on a trackpad sends much smaller amounts. */
const WHEEL_PER_STEP = 100;
/** Above and below the board, as in board.css. */
const LOW_MARGINS = 12;
/** Under this width the page has a least height, and scrolls in a lower pane. */
const NARROW = { width: 520, leastHeight: 400 };

/** The room that is kept for messages, so that they never shift the board. */
export type Room = Pick<Wishes, 'below' | 'beside'>;

/** Fits the board to the pane, and zooms it. The page's style sheet takes the fit from the classes and variables of the body. */
export class Frame {
  zoom = 1;
  /** The page's `main`, whose header and status line take room from the board. It is only measured. */
  private page?: HTMLElement;
  private grid?: Grid;
  private fit?: Fit;
  private fixedSquare = 0;

  /** `onLayout` is called when the squares have moved: by a resize, a turn or a zoom. */
  constructor(
    private readonly board: BoardView,
    private readonly room: () => Room,
    private readonly onLayout: () => void,
  ) {}

  bind(page: HTMLElement, signal: AbortSignal): void {
    this.page = page;
    window.addEventListener('resize', () => this.fitTo(), { signal });
    page.addEventListener('wheel', (event) => this.zoomByWheel(event), { signal });
  }

  /** 0 lets the board scale. */
  fixSquareSize(pixels: number): void {
    if (pixels === this.fixedSquare) return;
    this.fixedSquare = pixels;
    this.fitTo();
  }

  /** Call it for each new board. */
  fitTo(grid = this.grid): void {
    this.grid = grid;
    const { page } = this;
    const header = page?.querySelector('header');
    if (!page || !header || !grid) return;
    // The header is as wide as the board, and a header that needs two rows leaves the board less room.
    const { classList } = document.body;
    classList.remove('stacked');
    this.fit = this.arrange(page, header, grid);
    if (classList.toggle('stacked', header.scrollWidth > header.clientWidth))
      this.fit = this.arrange(page, header, grid);
    this.board.layOut(grid, this.fit);
    this.onLayout();
  }

  /** Zooms by a number of steps, and keeps the point `at` (by default the middle) where it is. */
  zoomBy(steps: number, at?: MouseEvent): void {
    const { viewport } = this.board;
    const before = this.fit?.square;
    if (!before || before === (steps > 0 ? ZOOMED_SQUARES.max : ZOOMED_SQUARES.min)) return;
    const box = viewport.element.getBoundingClientRect();
    const point = at ?? { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const anchor = {
      x: viewport.position.x + (point.clientX - box.x) / before,
      y: viewport.position.y + (point.clientY - box.y) / before,
    };
    this.zoom *= ZOOM_STEP ** steps;
    this.fitTo();
    const [after, square] = [viewport.element.getBoundingClientRect(), this.fit?.square ?? before];
    viewport.scrollTo({
      x: anchor.x - (point.clientX - after.x) / square,
      y: anchor.y - (point.clientY - after.y) / square,
    });
  }

  resetZoom(): void {
    this.zoom = 1;
    this.fitTo();
  }

  private zoomByWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.zoomBy(Math.max(-1, Math.min(-event.deltaY / WHEEL_PER_STEP, 1)), event);
  }

  private arrange(page: HTMLElement, header: HTMLElement, grid: Grid): Fit {
    const room = this.room();
    const wishes = { fixedSquare: this.fixedSquare, zoom: this.zoom, ...room };
    const width = innerWidth - 2 * parseFloat(getComputedStyle(page).paddingLeft);
    const line = page.querySelector<HTMLElement>('.status-line')?.offsetHeight ?? 0;
    const height = innerWidth < NARROW.width ? Math.max(innerHeight, NARROW.leastHeight) : innerHeight;
    const under = planFit({ width, height: height - header.offsetHeight - line }, grid, wishes);
    // In a low pane the header stands beside the board too, if the board is narrower than it or needs its room.
    const needsRoom = under.scrolls.down && width - under.frameWidth >= LEAST_HEADER_WIDTH;
    const isLow =
      innerWidth >= NARROW.width && under.isBeside && (under.frameWidth < LEAST_HEADER_WIDTH || needsRoom);
    const fit = isLow
      ? planFit({ width, height: height - LOW_MARGINS }, grid, { ...wishes, below: Infinity })
      : under;
    const { style, classList } = document.body;
    style.setProperty('--beside', `${room.beside}px`);
    style.setProperty('--frame-width', `${fit.frameWidth}px`);
    style.setProperty('--top-margin', `${fit.topMargin}px`);
    classList.toggle('beside', fit.isBeside && !isLow);
    classList.toggle('low', isLow);
    return fit;
  }
}
