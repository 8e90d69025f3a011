/** The odds as a board shows them. */
export interface PercentOdds {
  /** If not, the figures are estimates. Even then, 0 and 100 are certain. */
  exact: boolean;
  /** One for each square. */
  percents: Uint8Array;
}

/** A whole percentage that is 0 or 100 only for a certainty. */
export function toPercent(probability: number): number {
  return probability === 0 || probability === 1
    ? 100 * probability
    : Math.max(1, Math.min(Math.round(100 * probability), 99));
}

export function inPercent({
  exact,
  probabilities,
}: {
  exact: boolean;
  probabilities: Float64Array;
}): PercentOdds {
  const percents = new Uint8Array(probabilities.length).map((_, square) => toPercent(probabilities[square]));
  return { exact, percents };
}
