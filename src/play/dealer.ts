import { squareCount, type Size } from '../engine/grid';
import { layMines, layoutOf, type Layout } from '../engine/layout';
import { seededRandom } from '../engine/random';
import { describeSize } from '../engine/words';
import type { Notice } from '../protocol';
import type { Errands } from './errands';
import type { Surroundings } from './playable';
import type { Deal } from './record';

/** No-guess boards are quickly found up to this density. */
const EASY_DENSITY = 0.3;

export function fewerMines(size: Size): number {
  return Math.max(1, Math.floor(Math.min(size.mines * 0.8, squareCount(size) * EASY_DENSITY)));
}

/** Lays the mines for a first click: at once for a classic board, in the worker for a no-guess one. */
export function deal(
  { size, firstClick, noGuess }: Deal,
  start: number,
  surroundings: Surroundings,
  errands: Errands,
  done: (layout?: Layout, notice?: Notice) => void,
): void {
  const seed = surroundings.seed();
  if (!noGuess) {
    done(layMines(size, start, firstClick, seededRandom(seed)));
    return;
  }
  errands.start(
    'Dealing a board that needs no guess…',
    (signal) => surroundings.work.run('generateNoGuess', [size, start, seed], signal),
    (outcome) => {
      if ('value' in outcome && outcome.value) {
        done(layoutOf(size, outcome.value));
      } else if ('cancelled' in outcome) {
        done();
      } else {
        const text =
          'problem' in outcome
            ? outcome.problem
            : `No no-guess board of ${describeSize(size)} was found for that first click.`;
        done(undefined, { text, offer: { fewerMines: size.mines > 1 ? fewerMines(size) : undefined } });
      }
    },
  );
}
