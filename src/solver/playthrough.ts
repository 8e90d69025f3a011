import { UNKNOWN, type Knowledge } from './knowledge';
import type { Budget } from './layers';
import { weigh } from './probabilities';

/** Proves whatever counting all the layouts can. Returns whether that was anything. */
export function proveByCounting(knowledge: Knowledge, budget: Budget): boolean {
  const weighing = weigh(knowledge, budget);
  if (!weighing) return false;
  const before = knowledge.unknownCount;
  const { boxes, interior } = weighing;
  if (interior === 0 || interior === 1) {
    const boxed = new Set(boxes.flatMap((box) => box.cells));
    knowledge.state.forEach((state, cell) => {
      if (state === UNKNOWN && !boxed.has(cell)) knowledge.prove(cell, interior === 1);
    });
  }
  for (const { cells, probability } of boxes) {
    if (probability === 0 || probability === 1)
      for (const cell of cells) knowledge.prove(cell, probability === 1);
  }
  return knowledge.unknownCount < before;
}

export function isCleared({ unknownCount, minesLeft }: Knowledge): boolean {
  return unknownCount === minesLeft;
}

/** Opens all that logic can on a covered board. Returns whether that clears it. */
export function playByLogic(knowledge: Knowledge, stepsPerCount: number): boolean {
  do knowledge.propagate();
  while (!isCleared(knowledge) && proveByCounting(knowledge, { steps: stepsPerCount }));
  return isCleared(knowledge);
}
