/**
 * The earliest first. A date in the future comes from a clock that was wrong, and says nothing of when it really was.
 * So it goes before all others, where it cannot pass for the latest.
 */
export function inOrderOfDate<T extends { id: string }>(
  items: T[],
  dateOf: (item: T) => number,
  now: number,
): T[] {
  // The dates are asked for once, since that would be most of the time that sorting takes.
  const dated = items.map((item) => {
    const date = dateOf(item);
    return { item, date: date > now ? date - Number.MAX_SAFE_INTEGER : date };
  });
  return dated.sort((a, b) => a.date - b.date || (a.item.id < b.item.id ? -1 : 1)).map(({ item }) => item);
}
