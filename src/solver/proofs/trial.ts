import type { Budget } from '../odds/layers';
import type { Evidence, Step } from './evidence';

/** Which way the mine total binds: the layout must not use too many mines, or too few. */
export interface Total {
  atMost: boolean;
  atLeast: boolean;
}

/** Whether the step's clues rule out the opposite of what it claims. Out of budget, nothing is proved. */
export function holds(
  evidence: Evidence,
  step: Step,
  budget: Budget,
  total: Total = { atMost: step.counts, atLeast: step.counts },
): boolean {
  const demands = step.clues.map((clue) => evidence.demandOf(clue));
  const squares = [...new Set([step.square, ...demands.flatMap(({ unknown }) => unknown)])];
  const tallies = demands.map(({ unknown, need }) => ({ unknown, need, room: unknown.length }));
  const talliesAt = squares.map((square) => tallies.filter(({ unknown }) => unknown.includes(square)));
  const unknownCount = step.counts ? evidence.unknownCount : 0;
  budget.steps -= 20 + squares.length * (demands.length + 4);

  function fits(index: number, minesLeft: number): boolean {
    if ((total.atMost && minesLeft < 0) || (total.atLeast && minesLeft > unknownCount - index)) return false;
    if (index === squares.length || budget.steps-- < 0) return true;
    const touched = talliesAt[index];
    return (index === 0 ? [Number(!step.isMine)] : [0, 1]).some((mine) => {
      for (const tally of touched) [tally.need, tally.room] = [tally.need - mine, tally.room - 1];
      const found =
        touched.every(({ need, room }) => need >= 0 && need <= room) && fits(index + 1, minesLeft - mine);
      for (const tally of touched) [tally.need, tally.room] = [tally.need + mine, tally.room + 1];
      return found;
    });
  }
  return !fits(0, evidence.minesLeft);
}
