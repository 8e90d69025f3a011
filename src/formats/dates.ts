// The dates in replays. One that makes no sense is left out: it is no reason to refuse a game.

const PLAUSIBLE = { from: Date.UTC(1990, 0), to: Date.UTC(2200, 0) };
/** As Arbiter writes it: day, month, year, hour, minute and second. */
const DOTTED = /(\d{1,2})\.(\d{1,2})\.(\d{4})[. ](\d{1,2}):(\d{1,2}):(\d{1,2})/;

export function plausibleDate(ms: number): number | undefined {
  return ms >= PLAUSIBLE.from && ms < PLAUSIBLE.to ? Math.round(ms) : undefined;
}

/** Year, month from 1, day, hour, minute and second, on this machine's clock. */
export function localDate(...[year, month, ...rest]: number[]): number | undefined {
  const [day, hour, minute, second] = rest;
  return plausibleDate(new Date(year, month - 1, day, hour, minute, second).getTime());
}

/** Reads Arbiter's form, ISO 8601, or the seconds, milliseconds or microseconds since 1970. */
export function dateIn(text: string): number | undefined {
  const [day, month, year, ...time] = DOTTED.exec(text)?.slice(1).map(Number) ?? [];
  if (time.length > 0) return localDate(year, month, day, ...time);
  if (/^\d+$/.test(text))
    return [1000, 1, 0.001].map((factor) => plausibleDate(Number(text) * factor)).find(Boolean);
  return /^\d{4}-\d\d-\d\d/.test(text) ? plausibleDate(Date.parse(text.toUpperCase())) : undefined;
}
