// What follows from the flags and the pencil marks at a glance. It uses only what is on screen, so it is no assistance.
import type { PencilMarks } from './board';
import { neighbours, type Grid } from './grid';
import { FLAG, isOpen } from './square';

export interface Need {
  square: number;
  /** The number, less the flags and the pencilled mines beside it. */
  need: number;
  /** Pencil marks beside it leave it too many mines, or too little room. */
  isContradicted: boolean;
}

/** Of each number that has a hidden neighbour without a flag. */
export function needsOf(grid: Grid, squares: Uint8Array, marks: PencilMarks): Need[] {
  return [...squares.keys()].flatMap((square) => {
    const closed = isOpen(squares[square])
      ? neighbours(grid, square).filter((other) => !isOpen(squares[other]))
      : [];
    const unflagged = closed.filter((other) => squares[other] !== FLAG);
    const room = unflagged.filter((other) => !marks.has(other)).length;
    const pencilled = unflagged.filter((other) => marks.get(other) === 'pencil-mine').length;
    const need = squares[square] - (closed.length - unflagged.length) - pencilled;
    const isContradicted = room < unflagged.length && (need < 0 || need > room);
    return unflagged.length > 0 ? { square, need, isContradicted } : [];
  });
}
