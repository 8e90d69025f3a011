// Dates as the editor's language writes them.
import { formatterOf, languageTag } from './language';

const DATE_AND_TIME = { dateStyle: 'medium', timeStyle: 'short' } as const;
const dateAndTime = formatterOf((tag) => new Intl.DateTimeFormat(tag, DATE_AND_TIME));

/** A page needs no `timeZone`, since its own is the player's. */
export function formatDate(date: number, timeZone?: string): string {
  return timeZone
    ? new Date(date).toLocaleString(languageTag(), { ...DATE_AND_TIME, timeZone })
    : dateAndTime().format(date);
}

/** `day` is written as 2027-01-31. */
export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(languageTag(), { ...options, timeZone: 'UTC' });
}

const UNITS_OF_TIME = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** For example "in 3 days". */
export function formatWait(ms: number): string {
  const [unit, length] = UNITS_OF_TIME.find(([, each]) => ms >= each * 0.95) ?? UNITS_OF_TIME[2];
  return new Intl.RelativeTimeFormat(languageTag()).format(Math.max(1, Math.round(ms / length)), unit);
}
