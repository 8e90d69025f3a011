import { neighbours } from '../../engine/grid';
import type { Position } from '../../engine/position';

/** What an open number says once the known mines beside it are counted. */
export interface Demand {
  /** The number's square. */
  clue: number;
  /** The number as the board shows it. */
  number: number;
  /** Its neighbours that are neither open nor known mines. */
  unknown: number[];
  /** How many mines lie among them. */
  need: number;
}

/** One deduction: the numbers in `clues` settle `square`. */
export interface Step {
  square: number;
  isMine: boolean;
  clues: number[];
  /** It takes the count of mines left as well. */
  counts: boolean;
}

/** A position, and the mines that a hint may take as known. */
export class Evidence {
  private readonly clues: number[];
  private readonly closedCount: number;

  constructor(
    readonly position: Position,
    readonly knownMines: Set<number>,
  ) {
    const { cells } = position;
    this.closedCount = cells.filter((cell) => cell < 0).length;
    this.clues = [...cells.keys()].filter(
      (square) => cells[square] >= 0 && neighbours(position, square).some((other) => cells[other] < 0),
    );
  }

  get minesLeft(): number {
    return this.position.mines - this.knownMines.size;
  }

  get unknownCount(): number {
    return this.closedCount - this.knownMines.size;
  }

  demandOf(clue: number): Demand {
    const closed = neighbours(this.position, clue).filter((square) => this.position.cells[square] < 0);
    const unknown = closed.filter((square) => !this.knownMines.has(square));
    const number = this.position.cells[clue];
    return { clue, number, unknown, need: number - (closed.length - unknown.length) };
  }

  demands(): Demand[] {
    return this.clues.map((clue) => this.demandOf(clue)).filter(({ unknown }) => unknown.length > 0);
  }

  cluesTouching(square: number): number[] {
    return neighbours(this.position, square).filter((other) => this.position.cells[other] >= 0);
  }

  /** The other numbers that share an unknown square with this one. */
  overlapping(clue: number): number[] {
    const others = new Set(this.demandOf(clue).unknown.flatMap((square) => this.cluesTouching(square)));
    others.delete(clue);
    return [...others];
  }
}

export function without(squares: number[], others: number[]): number[] {
  return squares.filter((square) => !others.includes(square));
}
