import type { Grid } from '../../src/engine/grid';
import { shownSize } from '../../src/engine/orientation';
import type { PointerPath } from '../../src/engine/replay';
import { shape } from '../shared/dom';
import { countUpTo } from './playhead';

const TRAIL_MS = 2000;

/** Drawn over the board: the way that the pointer has just come. */
export class Trail {
  readonly element = shape('svg', 'trail');
  private readonly shapes = shape('g', 'shapes');
  private readonly line = shape('polyline', 'line');
  private readonly tip = shape('path', 'tip');

  constructor(
    private readonly grid: Grid,
    private readonly pointer?: PointerPath,
  ) {
    this.element.ariaHidden = 'true';
    this.element.append(this.shapes);
    this.shapes.append(this.line, this.tip);
  }

  turn(isTurned = false): void {
    const { rows, columns } = shownSize({ ...this.grid, isTurned });
    this.element.setAttribute('viewBox', `0 0 ${columns} ${rows}`);
    this.shapes.setAttribute('transform', isTurned ? `translate(${columns}) rotate(90)` : '');
  }

  draw(timeMs: number): void {
    if (!this.pointer) return;
    const { timesMs, xs, ys } = this.pointer;
    const upTo = (time: number): number => countUpTo(timesMs.length, (index) => timesMs[index], time);
    const end = Math.max(1, upTo(timeMs));
    const points: string[] = [];
    for (let index = Math.min(upTo(timeMs - TRAIL_MS), end - 1); index < end; index++) {
      points.push(`${xs[index].toFixed(2)},${ys[index].toFixed(2)}`);
    }
    this.line.setAttribute('points', points.join(' '));
    this.tip.setAttribute('d', `M${points[points.length - 1]}h0`);
  }
}
