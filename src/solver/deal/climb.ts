import type { Logic } from '../../engine/mode';
import type { Budget } from '../odds/layers';
import type { Draft } from './draft';
import { levelOfEffort, type Effort } from './playthrough';

/** A climb that has not gained for this many tries is stuck, and another board is the better bet. */
const PATIENCE = 1500;
/** Boards that need many pairs are likelier to need a deep step too. */
const MOST_PAIRS_COUNTED = 3;
const STEPS_PER_TRY = 300;

function heightOf({ pairSteps, deepSteps }: Effort): number {
  return deepSteps * (MOST_PAIRS_COUNTED + 1) + Math.min(pairSteps, MOST_PAIRS_COUNTED);
}

/** Moves one mine at a time, and keeps each move that leaves the board solvable and no easier, up to `wanted`. */
export function climb(draft: Draft, from: Effort, wanted: Logic, budget: Budget): boolean {
  const { random, candidates, size } = draft;
  const freeCount = candidates.length - size.mines;
  let height = heightOf(from);
  for (let patience = PATIENCE; patience > 0 && budget.steps > 0; patience--) {
    budget.steps -= STEPS_PER_TRY + 30 * draft.mineAt.length;
    if (size.mines === 0 || freeCount === 0) return false;
    const [mine, free] = [random(size.mines), size.mines + random(freeCount)];
    draft.swap(mine, free);
    const effort = draft.play(wanted);
    if (effort && levelOfEffort(effort) === wanted) return true;
    const next = effort ? heightOf(effort) : -1;
    if (next > height) patience = PATIENCE;
    if (next >= height) height = next;
    else draft.swap(mine, free);
  }
  return false;
}
