// What one square shows. None of this touches the page.
import { columnOf, neighbours, rowOf, type Grid } from '../../src/engine/grid';
import type { PercentOdds } from '../../src/engine/percent';
import { canOpen, FLAG, isOpen } from '../../src/engine/square';
import { boardText, stateName, type Mark } from '../../src/text/board';
import type { Sign } from '../../src/text/signs';
import { listOf } from '../../src/text/units';

const SPOTLIGHT_REACH = 3;

export interface SquareSign extends Pick<Sign, 'kind'>, Partial<Pick<Sign, 'isSecond' | 'figure'>> {
  /** An earlier step of the argument has put it there. */
  isEarlier?: boolean;
}

/** The signs of each square that has any, from the lowest. */
export type Drawing = Map<number, SquareSign[]>;

/** All that the board draws. */
export interface Picture {
  squares: Uint8Array;
  odds?: PercentOdds;
  drawing?: Drawing;
  /** All but the squares around this one are dimmed. */
  spotlight?: number;
  dimsFinished?: boolean;
}

export interface Look {
  state: number;
  percent?: number;
  /** Only the frontier shows its risk. The interior's is the same everywhere, and stands in the legend. */
  showsRisk: boolean;
  isDimmed: boolean;
  mark?: Mark;
  signs?: SquareSign[];
  /** For a screen reader. */
  name: string;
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

/** The middle of a spotlight would give its square away, so it snaps to a coarser grid. */
export function middleOfSpotlight(grid: Grid, square: number): number {
  const snapped = (index: number, count: number): number => Math.min(index - (index % 3) + 1, count - 1);
  return (
    snapped(rowOf(grid, square), grid.rows) * grid.columns + snapped(columnOf(grid, square), grid.columns)
  );
}

function isInSpotlight(grid: Grid, middle: number, square: number): boolean {
  return [rowOf, columnOf].every(
    (indexOf) => Math.abs(indexOf(grid, square) - indexOf(grid, middle)) <= SPOTLIGHT_REACH,
  );
}

function markOf(signs: SquareSign[], state: number): Mark | undefined {
  for (const { kind, isEarlier } of signs) {
    if (kind === 'number' && isOpen(state)) return 'clue';
    if ((kind === 'safe' || kind === 'mine' || kind === 'guess') && !isEarlier) return kind;
  }
  return undefined;
}

function nameOf(
  state: number,
  percent: number | undefined,
  mark: Mark | undefined,
  signs: SquareSign[] = [],
): string {
  if (percent === undefined && signs.length === 0) return stateName(state);
  const notes = signs.flatMap(({ kind, figure = '' }) => {
    if (kind === 'pencil-safe' || kind === 'pencil-mine') return boardText.pencil(kind);
    return kind === 'need' ? boardText.need(figure) : kind === 'contradicted' ? boardText.contradicted() : [];
  });
  return listOf(
    [
      stateName(state),
      percent === undefined ? [] : boardText.risk(percent),
      mark ? boardText.mark(mark) : notes,
    ].flat(),
  );
}

export function lookOf(
  grid: Grid,
  { squares, odds, drawing, spotlight, dimsFinished = false }: Picture,
  square: number,
): Look {
  const state = squares[square];
  const percent = isOpen(state) ? undefined : odds?.percents[square];
  const signs = drawing?.get(square);
  const isCovered = signs?.some(({ kind }) => kind !== 'move' && kind !== 'number');
  const isOutside = spotlight !== undefined && !isInSpotlight(grid, spotlight, square);
  const mark = signs && markOf(signs, state);
  return {
    name: nameOf(state, percent, mark, signs),
    state,
    percent,
    showsRisk: percent !== undefined && !isCovered && touchesNumber(grid, squares, square),
    isDimmed: !signs && (isOutside || (dimsFinished && isFinished(grid, squares, square))),
    mark,
    signs,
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
