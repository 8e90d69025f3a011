/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The SFC32 generator. It is written out here so that a seed deals the same board in every release. */
export function seededRandom(seed: number): Random {
  // A typed array keeps the state unboxed; the dealer draws millions of numbers.
  const state = Int32Array.of(0x9e3779b9, seed, Math.floor(seed / 2 ** 32), 1);
  const random: Random = (bound) => {
    const next = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + next;
    return Math.floor(((next >>> 0) / 2 ** 32) * bound);
  };
  // Similar seeds give similar numbers until the state has mixed.
  for (let round = 0; round < 15; round++) random(1);
  return random;
}
