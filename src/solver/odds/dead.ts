import { neighbours } from '../../engine/grid';
import type { Position } from '../../engine/position';

/**
 * Whether the numbers already say what `square` would show, so that opening it tells nothing. That is so if its
 * uncertain neighbours are just those of some numbers, taken together. Rarer cases are missed.
 */
export function isDead(position: Position, probabilities: Float64Array, square: number): boolean {
  const uncertainAround = (centre: number): number[] =>
    neighbours(position, centre).filter((other) => other !== square && probabilities[other] % 1 > 0);
  let unexplained = uncertainAround(square);
  while (unexplained.length > 0) {
    const explained = neighbours(position, unexplained[0])
      .filter((other) => position.cells[other] >= 0)
      .map(uncertainAround)
      .find((squares) => squares.every((other) => unexplained.includes(other)));
    if (!explained) return false;
    unexplained = unexplained.filter((other) => !explained.includes(other));
  }
  return true;
}
