import type { Position } from '../../engine/position';
import type { Knowledge } from './knowledge';

type Fits = (position: Position, suppose: (knowledge: Knowledge) => void) => boolean;

/** In reading order, the first number that cannot be met along with those before it. Undefined if only the mine total is at fault. */
export function numberAtFault(position: Position, fits: Fits): number | undefined {
  const clues = [...position.cells.keys()].filter((square) => position.cells[square] >= 0);
  const fitsUpTo = (count: number): boolean => {
    const cells = position.cells.slice();
    for (const square of clues.slice(count)) cells[square] = -1;
    return fits({ ...position, cells }, (knowledge) => {
      for (const square of clues.slice(count)) knowledge.prove(knowledge.spotOf(square), false);
      knowledge.loosenTotal();
    });
  };
  if (fitsUpTo(clues.length)) return undefined;
  let [fitting, failing] = [0, clues.length];
  while (failing - fitting > 1) {
    const middle = (fitting + failing) >> 1;
    if (fitsUpTo(middle)) fitting = middle;
    else failing = middle;
  }
  return clues[failing - 1];
}
