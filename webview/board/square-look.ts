// What one square shows. None of this touches the page.
import { neighbours, type Grid } from '../../src/engine/grid';
import type { PercentOdds } from '../../src/engine/percent';
import { canOpen, FLAG, isOpen } from '../../src/engine/square';
import type { Mark } from '../../src/text/board';
import type { HintMarks } from './hint-marks';

/** All that the board draws. */
export interface Picture {
  squares: Uint8Array;
  odds?: PercentOdds;
  hint?: HintMarks;
  dimsFinished?: boolean;
}

export interface Look {
  state: number;
  percent?: number;
  /** Only the frontier shows its risk. The interior's is the same everywhere, and stands in the legend. */
  showsRisk: boolean;
  isDimmed: boolean;
  mark?: Mark;
  step?: number;
}

function touchesNumber(grid: Grid, squares: Uint8Array, square: number): boolean {
  return neighbours(grid, square).some((other) => isOpen(squares[other]));
}

/** A finished number has all its flags, and nothing left to open. */
function isFinished(grid: Grid, squares: Uint8Array, square: number): boolean {
  const state = squares[square];
  if (state === 0 || !isOpen(state)) return false;
  const closed = neighbours(grid, square).filter((other) => !isOpen(squares[other]));
  return closed.length === state && closed.every((other) => squares[other] === FLAG);
}

export function lookOf(
  grid: Grid,
  { squares, odds, hint, dimsFinished = false }: Picture,
  square: number,
): Look {
  const state = squares[square];
  const percent = isOpen(state) ? undefined : odds?.percents[square];
  return {
    state,
    percent,
    showsRisk: percent !== undefined && touchesNumber(grid, squares, square),
    isDimmed: dimsFinished && isFinished(grid, squares, square),
    mark: hint?.marks.get(square),
    step: hint?.steps?.get(square),
  };
}

/** The risk of the hidden squares that touch no number, if there are any. */
export function interiorPercent(
  grid: Grid,
  squares: Uint8Array,
  { percents }: PercentOdds,
): number | undefined {
  const square = squares.findIndex((state, each) => canOpen(state) && !touchesNumber(grid, squares, each));
  return square < 0 ? undefined : percents[square];
}
