// The dates in replays. One that makes no sense is left out: it is no reason to refuse a game.
import { momentOnClock } from '../engine/days';
import type { Credits } from '../engine/replay';

const PLAUSIBLE = { from: Date.UTC(1990, 0), to: Date.UTC(2200, 0) };
/** As Arbiter writes it: day, month, year, hour, minute and second. */
const DOTTED = /(\d{1,2})\.(\d{1,2})\.(\d{4})[. ](\d{1,2}):(\d{1,2}):(\d{1,2})/;
const ISO_WITHOUT_ZONE = /^(\d{4}-\d\d-\d\d)(?:[t ]([\d:.]+))?$/i;

type Start = Pick<Credits, 'startedAt' | 'startedAtOnClock'>;

export function plausibleDate(ms: number): number | undefined {
  return ms >= PLAUSIBLE.from && ms < PLAUSIBLE.to ? Math.round(ms) : undefined;
}

/** A start as the player's clock showed it, given as if that were UTC. */
export function startOnClock(reading: number): Start {
  const startedAtOnClock = plausibleDate(reading);
  return startedAtOnClock ? { startedAtOnClock, startedAt: momentOnClock(startedAtOnClock) } : {};
}

/** Reads Arbiter's form, ISO 8601, or the seconds, milliseconds or microseconds since 1970. */
export function startIn(text: string): Start {
  const [day, month, year, ...time] = DOTTED.exec(text)?.slice(1).map(Number) ?? [];
  if (time.length > 0) return startOnClock(Date.UTC(year, month - 1, day, ...time));
  if (ISO_WITHOUT_ZONE.test(text))
    return startOnClock(Date.parse(text.replace(ISO_WITHOUT_ZONE, '$1 $2 UTC')));
  if (/^\d+$/.test(text))
    return {
      startedAt: [1000, 1, 0.001].map((factor) => plausibleDate(Number(text) * factor)).find(Boolean),
    };
  return /^\d{4}-\d\d-\d\d/.test(text) ? { startedAt: plausibleDate(Date.parse(text.toUpperCase())) } : {};
}
