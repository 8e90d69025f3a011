// The measures of a layout, whoever plays it.
import { forEachNeighbour, neighbours, type Grid, type Size } from './grid';
import { numbersOf, type Layout } from './layout';
import { isOpen } from './square';

export interface BoardMeasures {
  bbbv: number;
  openings: number;
  /** Connected regions of lone numbers, which touch no zero. */
  islands: number;
  /** The clicks of a greedy player who knows the layout. */
  zini: number;
}

/**
 * Numbers the connected regions of the `marked` squares from 1. The other squares get 0. It is a union-find in reading
 * order, which on the largest board takes a fraction of the time that flooding does.
 */
function regionsOf({ columns }: Grid, marked: Uint8Array): { regionOf: Int32Array; count: number } {
  /** An earlier square of the same region, or for a region's first square itself. */
  const links = new Int32Array(marked.length);
  function firstOf(square: number): number {
    while (links[square] !== square) {
      links[square] = links[links[square]];
      square = links[square];
    }
    return square;
  }
  function join(earlier: number, square: number): void {
    if (earlier < 0 || !marked[earlier]) return;
    const a = firstOf(earlier);
    const b = firstOf(square);
    links[Math.max(a, b)] = Math.min(a, b);
  }
  for (let square = 0; square < marked.length; square++) {
    if (!marked[square]) continue;
    const above = square - columns;
    links[square] = above >= 0 && marked[above] ? above : square;
    // The other earlier neighbours touch the square above, and are joined to it already.
    if (links[square] === above) continue;
    if (square % columns > 0) for (const earlier of [above - 1, square - 1]) join(earlier, square);
    if (square % columns < columns - 1) join(above + 1, square);
  }
  const regionOf = new Int32Array(marked.length);
  let count = 0;
  for (let square = 0; square < marked.length; square++)
    if (marked[square]) regionOf[square] = links[square] === square ? ++count : regionOf[links[square]];
  return { regionOf, count };
}

/** What a 3BV is made of: the openings and the lone numbers. */
export class Units {
  readonly numbers: Uint8Array;
  /** For each zero, its opening, from 1. */
  readonly openingOf: Int32Array;
  readonly openings: number;
  readonly isLone: Uint8Array;
  readonly bbbv: number;

  constructor(layout: Layout) {
    const numbers = (this.numbers = numbersOf(layout));
    const zeros = regionsOf(
      layout,
      numbers.map((number, square) => Number(number === 0 && !layout.mineAt[square])),
    );
    this.openingOf = zeros.regionOf;
    this.openings = zeros.count;
    this.isLone = layout.mineAt.map((mine, square) =>
      Number(
        !mine &&
          numbers[square] > 0 &&
          neighbours(layout, square).every((other) => zeros.regionOf[other] === 0),
      ),
    );
    this.bbbv = this.isLone.reduce((sum, lone) => sum + lone, this.openings);
  }

  /** The lone numbers that are open, and the openings whose zeros all are. */
  solvedIn(squares: Uint8Array): number {
    const unsolvedOpenings = new Set<number>();
    let unsolvedNumbers = 0;
    for (let square = 0; square < squares.length; square++) {
      if (isOpen(squares[square])) continue;
      unsolvedNumbers += this.isLone[square];
      if (this.openingOf[square] > 0) unsolvedOpenings.add(this.openingOf[square]);
    }
    return this.bbbv - unsolvedNumbers - unsolvedOpenings.size;
  }
}

export function countBbbv(layout: Layout): number {
  return new Units(layout).bbbv;
}

/**
 * The solved 3BV as far as the screen shows it: a number counts until a zero opens beside it. The true figure would
 * tell whether a hidden neighbour is a zero. The two agree once the board is cleared.
 */
export function countVisibleBbbv(grid: Grid, squares: Uint8Array): number {
  const isLone = squares.map((state) => Number(isOpen(state)));
  squares.forEach((state, square) => {
    if (state !== 0) return;
    isLone[square] = 0;
    forEachNeighbour(grid, square, (neighbour) => (isLone[neighbour] = 0));
  });
  const zeros = squares.map((state) => Number(state === 0));
  return isLone.reduce((sum, lone) => sum + lone, regionsOf(grid, zeros).count);
}

/** Finds the first of the largest values, in a time that hardly grows with their number. */
class Tournament {
  private readonly values: Int8Array;
  private readonly leaves: number;

  constructor(count: number) {
    this.leaves = 2 ** Math.ceil(Math.log2(count));
    this.values = new Int8Array(2 * this.leaves).fill(-1);
  }

  /** Undefined if all are negative. */
  get winner(): number | undefined {
    const { values, leaves } = this;
    let node = 1;
    while (node < leaves) node = 2 * node + Number(values[2 * node] < values[node]);
    return values[1] < 0 ? undefined : node - leaves;
  }

  set(index: number, value: number): void {
    const { values } = this;
    values[this.leaves + index] = value;
    for (let node = (this.leaves + index) >> 1; node >= 1; node >>= 1)
      values[node] = Math.max(values[2 * node], values[2 * node + 1]);
  }
}

/** Always chords the number that gains most, and of equals takes the first in column order. */
function countZini(layout: Layout, { numbers, openingOf, isLone }: Units): number {
  const { rows, columns, mineAt } = layout;
  const squareAt = (index: number): number => (index % rows) * columns + Math.floor(index / rows);
  /** Open, or for a mine flagged. */
  const isDone = new Uint8Array(mineAt.length);
  const gains = new Tournament(mineAt.length);
  const stale = new Set<number>(mineAt.keys());

  function gainOf(square: number): number {
    const openings: number[] = [];
    let gain = isDone[square] || isLone[square] ? -1 : -2;
    forEachNeighbour(layout, square, (other) => {
      if (isDone[other]) return;
      gain += isLone[other] - mineAt[other];
      if (openingOf[other] > 0 && !openings.includes(openingOf[other])) openings.push(openingOf[other]);
    });
    return gain + openings.length;
  }

  function finish(start: number): void {
    const waiting = [start];
    for (const square of waiting) {
      if (isDone[square]) continue;
      isDone[square] = 1;
      stale.add(square);
      forEachNeighbour(layout, square, (other) => {
        stale.add(other);
        if (openingOf[square] > 0 && !isDone[other]) waiting.push(other);
      });
    }
  }

  for (let clicks = 0, next = 0; ; clicks++) {
    for (const square of stale)
      if (!mineAt[square] && numbers[square] > 0)
        gains.set((square % columns) * rows + Math.floor(square / columns), gainOf(square));
    stale.clear();
    const { winner } = gains;
    if (winner !== undefined) {
      const squares = [squareAt(winner), ...neighbours(layout, squareAt(winner))];
      clicks += squares.filter((square, index) => !isDone[square] && (index === 0 || mineAt[square])).length;
      squares.forEach(finish);
      continue;
    }
    const needsClick = (square: number): boolean =>
      !isDone[square] && (openingOf[square] > 0 || isLone[square] === 1);
    while (next < mineAt.length && !needsClick(squareAt(next))) next++;
    if (next === mineAt.length) return clicks;
    finish(squareAt(next));
  }
}

/** `mineAt` has 1 for a mine. */
export function measureBoard({ rows, columns, mines }: Size, mineAt: Uint8Array): BoardMeasures {
  if (mineAt.length !== rows * columns)
    throw new RangeError(`${mineAt.length} squares make no ${rows}×${columns} board.`);
  const layout = { rows, columns, mines, mineAt };
  const units = new Units(layout);
  const { bbbv, openings, isLone } = units;
  return {
    bbbv,
    openings,
    islands: regionsOf(layout, isLone).count,
    zini: countZini(layout, units),
  };
}
