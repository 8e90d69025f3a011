/**
 * The earliest first. A date in the future comes from a clock that was wrong, and says nothing of when it really was.
 * So it goes before all others, where it cannot pass for the latest.
 */
export function inOrderOfDate<T extends { id: string }>(
  items: T[],
  dateOf: (item: T) => number,
  now: number,
): T[] {
  const isFuture = (item: T): number => Number(dateOf(item) > now);
  return items.toSorted(
    (a, b) => isFuture(b) - isFuture(a) || dateOf(a) - dateOf(b) || (a.id < b.id ? -1 : 1),
  );
}
