export interface Measures {
  timeMs: number;
  /** 3BV: the openings, plus the numbers that touch no zero. */
  bbbv: number;
  solvedBbbv: number;
  clicks: number;
  /** Those that opened something, or set a square's first flag. */
  effectiveClicks: number;
  /** These are absent where the board is too large to measure at once. */
  openings?: number;
  islands?: number;
  zini?: number;
}

/** Until a game ends, the measures of its board are left out: they would tell of its hidden squares. */
export type KnownMeasures = Pick<Measures, 'timeMs' | 'clicks' | 'effectiveClicks'> & Partial<Measures>;

/** A shorter game has no rate worth the name. */
const LEAST_RATED_MS = 100;

function ratio(count: number | undefined, per: number | undefined): number | undefined {
  return count !== undefined && per ? count / per : undefined;
}

function perSecond(count: number | undefined, timeMs: number): number | undefined {
  return timeMs >= LEAST_RATED_MS ? ratio(count, timeMs / 1000) : undefined;
}

export function bbbvPerSecond({
  solvedBbbv,
  timeMs,
}: Pick<KnownMeasures, 'solvedBbbv' | 'timeMs'>): number | undefined {
  return perSecond(solvedBbbv, timeMs);
}

export function clicksPerSecond({ clicks, timeMs }: KnownMeasures): number | undefined {
  return perSecond(clicks, timeMs);
}

/** What the whole board would take at this pace. */
export function estimatedMs({ timeMs, bbbv = 0, solvedBbbv }: KnownMeasures): number | undefined {
  return timeMs >= LEAST_RATED_MS ? ratio(timeMs * bbbv, solvedBbbv) : undefined;
}

export function correctness({ effectiveClicks, clicks }: KnownMeasures): number | undefined {
  return ratio(effectiveClicks, clicks);
}

export function throughput({ solvedBbbv, effectiveClicks }: KnownMeasures): number | undefined {
  return ratio(solvedBbbv, effectiveClicks);
}

export function efficiency({ solvedBbbv, clicks }: KnownMeasures): number | undefined {
  return ratio(solvedBbbv, clicks);
}
