import type { Library } from '../library/library';
import { dayResultsOf } from '../records/days';
import { resultLine } from '../text/daily';

/** A day's result for a chat. Undefined if the day has not been tried. */
export async function lineOfDay(library: Library, day: string | undefined): Promise<string | undefined> {
  const result = dayResultsOf(await library.all()).find((each) => each.day === day);
  return result && resultLine(result);
}
