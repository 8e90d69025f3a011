// The extension host's thread is shared with every other extension, so work on a long list gives way now and then.
import pLimit from 'p-limit';

/** This many games or events take a few milliseconds. */
const SLICE = 2000;

/** Timers that are due together run back to back, so each waits for the one before. */
const inTurn = pLimit(1);

/** Lets whatever else is waiting run, unless the work before or after it is on only a few `items`. */
export async function giveWay(items = Infinity): Promise<void> {
  if (items >= SLICE) await inTurn(() => new Promise((resolve) => setTimeout(resolve)));
}

export async function mapInSlices<T, R>(items: T[], map: (item: T) => R): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += SLICE) {
    await giveWay(items.length);
    for (const item of items.slice(start, start + SLICE)) results.push(map(item));
  }
  return results;
}
