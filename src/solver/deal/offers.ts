// A deal that fails offers only what it has found in its place, so no offer can fail in its turn.
import { squareCount, type Size } from '../../engine/grid';
import { LOGIC_LEVELS, type Logic } from '../../engine/mode';
import { generateNoGuess, searchForBoard, STEPS_PER_DEAL } from './no-guess';

/** No-guess boards are quickly found up to this density. */
const EASY_DENSITY = 0.3;
const STEPS_PER_OFFER = STEPS_PER_DEAL / 16;

export interface Offers {
  otherLogic?: { logic: Logic; mineAt: Uint8Array };
  fewerMines?: { mines: number; mineAt: Uint8Array };
}

/** The nearest first, and of two the easier. */
function levelsNear(logic: Logic): Logic[] {
  const away = (other: Logic): number => Math.abs(LOGIC_LEVELS.indexOf(other) - LOGIC_LEVELS.indexOf(logic));
  return LOGIC_LEVELS.filter((other) => other !== logic).sort((a, b) => away(a) - away(b));
}

/** Each count comes with the one below it, since on some boards only even counts work. */
function countsBelow(size: Size): number[] {
  const counts = new Set<number>();
  for (let mines = Math.min(size.mines * 0.8, squareCount(size) * EASY_DENSITY); mines >= 1; mines *= 0.7)
    counts.add(Math.floor(mines)).add(Math.floor(mines) - 1);
  return [...counts].filter((mines) => mines > 0);
}

export function dealNoGuess(
  size: Size,
  start: number,
  seed: number,
  logic?: Logic,
): { mineAt?: Uint8Array; offers: Offers } {
  const dealt = generateNoGuess(size, start, seed, logic);
  if (dealt) return { mineAt: dealt, offers: {} };
  const search = (mines: number, level?: Logic): Uint8Array | undefined =>
    searchForBoard({ ...size, mines }, start, seed, level, { steps: STEPS_PER_OFFER });
  for (const other of logic ? levelsNear(logic) : []) {
    const mineAt = search(size.mines, other);
    if (mineAt) return { offers: { otherLogic: { logic: other, mineAt } } };
  }
  for (const mines of countsBelow(size)) {
    const mineAt = search(mines);
    if (mineAt) return { offers: { fewerMines: { mines, mineAt } } };
  }
  return { offers: {} };
}
