import fc from 'fast-check';

/** Seeded, so that a failure repeats. */
export function forAll(arbitraries, predicate, numRuns = 200) {
  fc.assert(
    fc.property(fc.tuple(...arbitraries), (values) => void predicate(...values)),
    { seed: 1989, numRuns },
  );
}

export const seeds = fc.nat();

/** A size and a square on it. */
export function starts(maxSide, maxDensity = 1) {
  const side = fc.integer({ min: 1, max: maxSide });
  return fc
    .record({ rows: side, columns: side })
    .filter(({ rows, columns }) => rows * columns > 1)
    .chain(({ rows, columns }) => {
      const most = Math.max(1, Math.floor((rows * columns - 1) * maxDensity));
      return fc.record({
        size: fc.integer({ min: 1, max: most }).map((mines) => ({ rows, columns, mines })),
        start: fc.nat(rows * columns - 1),
      });
    });
}
