// A day's board must be the same in every release. It rests on the whole dealer, and a test pins a year of them.
import { dailyPlanOf, isDay } from '../../engine/days';
import type { Size } from '../../engine/grid';
import { seededRandom } from '../../engine/random';
import { generateNoGuess } from './no-guess';

export interface DailyBoard {
  size: Size;
  start: number;
  layout: Uint8Array;
}

export function dailyBoard(date: string): DailyBoard {
  if (!isDay(date)) throw new RangeError(`"${date}" is no date. Write one as 2027-01-31.`);
  const { size, logic } = dailyPlanOf(date);
  const random = seededRandom(Number(date.replaceAll('-', '')));
  for (;;) {
    const start = (1 + random(size.rows - 2)) * size.columns + 1 + random(size.columns - 2);
    const layout = generateNoGuess(size, start, random(2 ** 32), logic);
    if (layout) return { size, start, layout };
  }
}
