import type { VNode } from 'preact';
import { shownSize, type ShownGrid } from '../../src/engine/orientation';
import type { PointerPath } from '../../src/engine/replay';
import { countUpTo } from './playhead';

const TRAIL_MS = 2000;

/** Drawn over the board: the way that the pointer has just come. */
export function Trail({
  grid,
  pointer: { timesMs, xs, ys },
  timeMs,
}: {
  grid: ShownGrid;
  pointer: PointerPath;
  timeMs: number;
}): VNode {
  const { rows, columns } = shownSize(grid);
  const upTo = (time: number): number => countUpTo(timesMs.length, (index) => timesMs[index], time);
  const end = Math.max(1, upTo(timeMs));
  const points: string[] = [];
  for (let index = Math.min(upTo(timeMs - TRAIL_MS), end - 1); index < end; index++)
    points.push(`${xs[index].toFixed(2)},${ys[index].toFixed(2)}`);
  return (
    <svg class="trail" aria-hidden="true" viewBox={`0 0 ${columns} ${rows}`}>
      <g transform={grid.isTurned ? `translate(${columns}) rotate(90)` : undefined}>
        <polyline class="line" points={points.join(' ')} />
        <path class="tip" d={`M${points[points.length - 1]}h0`} />
      </g>
    </svg>
  );
}
