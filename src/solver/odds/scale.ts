import type { Random } from '../../engine/random';

/**
 * The least that a possible thing may weigh. Two of these still multiply to more than 0, and all sums
 * are of terms that are not negative. So a weight of 0 always means "unreachable", never "too small".
 */
export const FLOOR = 1e-150;

/** Divides the values by the largest, and returns its logarithm. */
export function normalise(values: number[] | Float64Array, from = 0, to = values.length): number {
  let largest = 0;
  for (let index = from; index < to; index++) if (values[index] > largest) largest = values[index];
  for (let index = from; index < to; index++) {
    if (values[index] > 0) values[index] = Math.max(values[index] / largest, FLOOR);
  }
  return Math.log(largest);
}

/** Turns logarithms into weights of at most 1, in place, and returns the logarithm of the scale. */
export function exponentiate(logs: number[]): number {
  const largest = logs.reduce((a, b) => Math.max(a, b));
  for (let index = 0; index < logs.length; index++) {
    logs[index] = logs[index] === -Infinity ? 0 : Math.max(Math.exp(logs[index] - largest), FLOOR);
  }
  return largest;
}

/** Rounding never turns a chance into a certainty. */
export function chance(mineWeight: number, safeWeight: number): number {
  if (mineWeight === 0) return 0;
  if (safeWeight === 0) return 1;
  return Math.min(Math.max(mineWeight / (mineWeight + safeWeight), Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** An index, as often as its weight says. -1 if all weights are 0. */
export function pickByWeight(weights: number[], random: Random): number {
  let left = (weights.reduce((sum, weight) => sum + weight, 0) * random(2 ** 32)) / 2 ** 32;
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  // Rounding can leave a little over.
  return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0);
}
