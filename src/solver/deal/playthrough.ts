import { UNKNOWN, type Knowledge } from '../odds/knowledge';
import type { Budget } from '../odds/layers';
import { weigh } from '../odds/probabilities';

/** Proves whatever counting all the layouts can. Returns whether that was anything. */
export function proveByCounting(knowledge: Knowledge, budget: Budget): boolean {
  const weighing = weigh(knowledge, budget);
  if (!weighing) return false;
  const before = knowledge.unknownCount;
  const { boxes, interior } = weighing;
  if (interior === 0 || interior === 1) {
    const boxed = new Set(boxes.flatMap((box) => box.spots));
    knowledge.state.forEach((state, spot) => {
      if (state === UNKNOWN && !boxed.has(spot)) knowledge.prove(spot, interior === 1);
    });
  }
  for (const { spots, probability } of boxes) {
    if (probability === 0 || probability === 1)
      for (const spot of spots) knowledge.prove(spot, probability === 1);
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
