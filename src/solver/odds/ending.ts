import { neighbours } from '../../engine/grid';
import type { Position } from '../../engine/position';
import type { Budget } from './layers';

const MINE = 9;

/** What each of the `unknown` squares would show, in every layout that fits. */
function listLayouts(
  position: Position,
  probabilities: Float64Array,
  unknown: number[],
  budget: Budget,
): Uint8Array[] {
  const { cells } = position;
  const around = unknown.map((square) => neighbours(position, square));
  const clues = around.map((squares) => squares.filter((square) => cells[square] >= 0));
  const minesAround = new Int8Array(cells.length);
  const room = new Int8Array(cells.length);
  const isMine = new Uint8Array(unknown.length);
  const layouts: Uint8Array[] = [];
  let minesLeft = position.mines;
  probabilities.forEach((probability, square) => {
    if (probability !== 1) return;
    minesLeft--;
    for (const neighbour of neighbours(position, square)) minesAround[neighbour]++;
  });
  for (const clue of clues.flat()) room[clue]++;

  function fill(index: number, left: number): void {
    if (left < 0 || left > unknown.length - index || (budget.steps -= 4) < 0) return;
    if (index === unknown.length) {
      layouts.push(isMine.map((mine, each) => (mine ? MINE : minesAround[unknown[each]])));
      return;
    }
    for (const clue of clues[index]) room[clue]--;
    for (const mine of [0, 1]) {
      isMine[index] = mine;
      for (const square of around[index]) minesAround[square] += mine;
      const fits = clues[index].every(
        (clue) => minesAround[clue] <= cells[clue] && minesAround[clue] + room[clue] >= cells[clue],
      );
      if (fits) fill(index + 1, left - mine);
      for (const square of around[index]) minesAround[square] -= mine;
    }
    for (const clue of clues[index]) room[clue]++;
  }
  fill(0, minesLeft);
  return layouts;
}

/** The square that wins the most layouts under perfect play. Undefined if the search runs out of budget. */
export function solveEnding(
  position: Position,
  probabilities: Float64Array,
  unknown: number[],
  budget: Budget,
): number | undefined {
  const layouts = listLayouts(position, probabilities, unknown, budget);
  const known = new Map<string, number>();

  /** The layouts that survive opening a square, by the number that it shows. */
  function outcomes(possible: number[], choice: number): number[][] {
    const parts: (number[] | undefined)[] = [];
    for (const layout of possible) {
      const shown = layouts[layout][choice];
      if (shown !== MINE) (parts[shown] ??= []).push(layout);
    }
    return parts.filter((part) => part !== undefined);
  }

  function bestChoice(possible: number[]): { wins: number; choice?: number } {
    budget.steps -= (possible.length * unknown.length) / 8 + 10;
    const telling: { choice: number; survivors: number }[] = [];
    for (let choice = 0; choice < unknown.length; choice++) {
      let [survivors, shown] = [0, 0];
      for (const layout of possible) {
        if (layouts[layout][choice] === MINE) continue;
        survivors++;
        shown |= 1 << layouts[layout][choice];
      }
      // A square that can show only one number tells nothing.
      if (shown & (shown - 1)) telling.push({ choice, survivors });
    }
    let best: { wins: number; choice?: number } = { wins: 1 };
    for (const { choice, survivors } of telling.sort((a, b) => b.survivors - a.survivors)) {
      if (survivors <= best.wins || budget.steps < 0) break;
      let wins = survivors;
      for (const part of outcomes(possible, choice)) if (wins > best.wins) wins -= part.length - winsOf(part);
      if (wins > best.wins) best = { wins, choice };
      // Opening a safe square can never hurt.
      if (survivors === possible.length) break;
    }
    return best;
  }

  function winsOf(possible: number[]): number {
    if (possible.length === 1) return 1;
    const key = String.fromCharCode(...possible);
    const wins = known.get(key) ?? bestChoice(possible).wins;
    known.set(key, wins);
    return wins;
  }

  const { choice } = bestChoice([...layouts.keys()]);
  return budget.steps < 0 || choice === undefined ? undefined : unknown[choice];
}
