import { forEachNeighbour } from './grid';
import { numbersOf, type Layout } from './layout';
import { isOpen } from './square';

export interface Measures {
  timeMs: number;
  /** 3BV: the openings, plus the numbers that touch no zero. */
  bbbv: number;
  solvedBbbv: number;
  clicks: number;
}

/** Counts the layout's 3BV, and how much of it is open in `squares`. */
export function countBbbv(layout: Layout, squares?: Uint8Array): Pick<Measures, 'bbbv' | 'solvedBbbv'> {
  const numbers = numbersOf(layout);
  const counted = layout.mineAt.slice();
  const opened = (square: number): boolean => squares !== undefined && isOpen(squares[square]);
  let bbbv = 0;
  let solvedBbbv = 0;

  numbers.forEach((number, start) => {
    if (number !== 0 || counted[start]) return;
    counted[start] = 1;
    const zeros = [start];
    const count = (neighbour: number): void => {
      if (!counted[neighbour] && numbers[neighbour] === 0) zeros.push(neighbour);
      counted[neighbour] = 1;
    };
    for (const zero of zeros) forEachNeighbour(layout, zero, count);
    bbbv++;
    if (zeros.every(opened)) solvedBbbv++;
  });
  counted.forEach((done, square) => {
    if (done) return;
    bbbv++;
    if (opened(square)) solvedBbbv++;
  });
  return { bbbv, solvedBbbv };
}

/** Undefined for a game that took no time. */
export function bbbvPerSecond({ solvedBbbv, timeMs }: Measures): number | undefined {
  return timeMs > 0 ? solvedBbbv / (timeMs / 1000) : undefined;
}

export function efficiency({ solvedBbbv, clicks }: Measures): number {
  return clicks > 0 ? solvedBbbv / clicks : 0;
}
