import type { Grid } from '../engine/grid';
import type { Position } from '../engine/position';

export const OUTSIDE = 0;
export const UNKNOWN = 1;
const PROVED_SAFE = 2;
export const PROVED_MINE = 3;
export const OPEN = 4;

/** Two numbers share squares up to this far apart, so a border this wide spares every bounds check. */
const BORDER = 2;
// Bit i of a mask is the neighbour at STEPS[i]. The opposite step is at 7 - i.
const STEPS = stepsWithin(1);
const PAIR_STEPS = stepsWithin(2);
const BIT_COUNTS = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);
/** For each of PAIR_STEPS, the neighbours that also touch the square which lies that way. */
const SHARED = Uint8Array.from(PAIR_STEPS, ([down, right]) =>
  STEPS.reduce(
    (mask, [r, c], bit) => mask | (Number(Math.max(Math.abs(r - down), Math.abs(c - right)) === 1) << bit),
    0,
  ),
);

function stepsWithin(reach: number): [number, number][] {
  const range = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return range.flatMap((down) =>
    range.flatMap((right): [number, number][] => (down || right ? [[down, right]] : [])),
  );
}

/**
 * What the numbers prove one and two at a time, kept up to date through work queues.
 * A "cell" is a square's index on the grid with its border.
 */
export class Knowledge {
  readonly stride: number;
  readonly offsets: Int32Array;
  readonly state: Uint8Array;
  /** A bit for each neighbour that is still unknown. */
  readonly unknown: Uint8Array;
  /** The mines among those neighbours. */
  readonly need: Int8Array;
  unknownCount = 0;
  minesLeft = 0;
  /** While a known board is played through, a square proved safe opens at once. */
  private safeState = PROVED_SAFE;
  private readonly pairOffsets: Int32Array;
  private readonly blankState: Uint8Array;
  private readonly blankUnknown: Uint8Array;
  private readonly decided: Int32Array;
  private decidedCount = 0;
  private readonly touched: Int32Array;
  private touchedCount = 0;
  private readonly isTouched: Uint8Array;

  constructor(readonly grid: Grid) {
    this.stride = grid.columns + 2 * BORDER;
    const length = (grid.rows + 2 * BORDER) * this.stride;
    this.offsets = Int32Array.from(STEPS, ([down, right]) => down * this.stride + right);
    this.pairOffsets = Int32Array.from(PAIR_STEPS, ([down, right]) => down * this.stride + right);
    this.state = new Uint8Array(length);
    this.unknown = new Uint8Array(length);
    this.need = new Int8Array(length);
    // A number is queued at most once for itself and once for each neighbour.
    this.decided = new Int32Array(9 * length);
    this.touched = new Int32Array(length);
    this.isTouched = new Uint8Array(length);

    for (let square = 0; square < grid.rows * grid.columns; square++)
      this.state[this.cellOf(square)] = UNKNOWN;
    for (let cell = 0; cell < length; cell++)
      if (this.state[cell] === UNKNOWN) this.unknown[cell] = this.maskAt(cell);
    this.blankState = this.state.slice();
    this.blankUnknown = this.unknown.slice();
  }

  cellOf(square: number): number {
    const { columns } = this.grid;
    return (((square / columns) | 0) + BORDER) * this.stride + (square % columns) + BORDER;
  }

  squareOf(cell: number): number {
    return (((cell / this.stride) | 0) - BORDER) * this.grid.columns + (cell % this.stride) - BORDER;
  }

  unknownAround(cell: number): number {
    return BIT_COUNTS[this.unknown[cell]];
  }

  isOnEdge(cell: number): boolean {
    return this.blankUnknown[cell] !== 255;
  }

  /** Starts from what a player sees. */
  load({ rows, columns, mines, cells }: Position): void {
    const { state, need, unknown } = this;
    this.reset(mines, PROVED_SAFE);
    for (let row = 0; row < rows; row++) {
      for (
        let square = row * columns, cell = this.cellOf(square);
        square < (row + 1) * columns;
        square++, cell++
      ) {
        if (cells[square] < 0) continue;
        state[cell] = OPEN;
        need[cell] = cells[square];
        this.unknownCount--;
      }
    }
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] !== OPEN) continue;
      unknown[cell] = this.maskAt(cell);
      this.revisit(cell);
    }
  }

  /** Starts a board with nothing open. A number is looked at only once its square is proved safe. */
  cover(mineCells: Int32Array): void {
    const { need, offsets } = this;
    this.reset(mineCells.length, OPEN);
    this.unknown.set(this.blankUnknown);
    need.fill(0);
    for (let mine = 0; mine < mineCells.length; mine++) {
      for (let bit = 0; bit < 8; bit++) need[mineCells[mine] + offsets[bit]]++;
    }
  }

  prove(cell: number, isMine: boolean): void {
    const { state, need, unknown, offsets } = this;
    state[cell] = isMine ? PROVED_MINE : this.safeState;
    this.unknownCount--;
    if (isMine) this.minesLeft--;
    for (let bit = 0; bit < 8; bit++) {
      const neighbour = cell + offsets[bit];
      unknown[neighbour] &= ~(128 >> bit);
      if (isMine) need[neighbour]--;
      if (state[neighbour] === OPEN) this.revisit(neighbour);
    }
    if (state[cell] === OPEN) this.revisit(cell);
  }

  /** Queues an open number that has changed. */
  revisit(cell: number): void {
    const mask = this.unknown[cell];
    if (mask === 0) return;
    const need = this.need[cell];
    if (need === 0 || need === BIT_COUNTS[mask]) {
      this.decided[this.decidedCount++] = cell;
    } else if (!this.isTouched[cell]) {
      this.isTouched[cell] = 1;
      this.touched[this.touchedCount++] = cell;
    }
  }

  /** Applies the rules for one number, and then for two, until they prove nothing more. */
  propagate(): void {
    const { unknown, need } = this;
    for (;;) {
      if (this.decidedCount > 0) {
        const cell = this.decided[--this.decidedCount];
        if (need[cell] === 0 || need[cell] === BIT_COUNTS[unknown[cell]])
          this.proveAll(cell, unknown[cell], need[cell] > 0);
      } else if (this.touchedCount > 0) {
        const cell = this.touched[--this.touchedCount];
        this.isTouched[cell] = 0;
        if (unknown[cell] !== 0) this.compareWithOthers(cell);
      } else {
        return;
      }
    }
  }

  /** If a number needs more than another can share with it, its own squares are mines and the other's are safe. */
  private compareWithOthers(cell: number): void {
    const { state, unknown, need, pairOffsets } = this;
    for (let way = 0; way < 24; way++) {
      const other = cell + pairOffsets[way];
      if (state[other] !== OPEN || (unknown[cell] & SHARED[way]) === 0) continue;
      const ours = unknown[cell] & ~SHARED[way];
      const theirs = unknown[other] & ~SHARED[23 - way];
      const excess = need[cell] - need[other];
      const oursAreMines = excess === BIT_COUNTS[ours];
      if ((ours | theirs) === 0 || !(oursAreMines || -excess === BIT_COUNTS[theirs])) continue;
      this.proveAll(cell, ours, oursAreMines);
      this.proveAll(other, theirs, !oursAreMines);
      this.revisit(cell);
      return;
    }
  }

  private proveAll(cell: number, mask: number, areMines: boolean): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      this.prove(cell + this.offsets[31 - Math.clz32(rest & -rest)], areMines);
    }
  }

  private maskAt(cell: number): number {
    let mask = 0;
    for (let bit = 0; bit < 8; bit++) if (this.state[cell + this.offsets[bit]] === UNKNOWN) mask |= 1 << bit;
    return mask;
  }

  private reset(mines: number, safeState: number): void {
    this.state.set(this.blankState);
    this.isTouched.fill(0);
    this.decidedCount = this.touchedCount = 0;
    this.unknownCount = this.grid.rows * this.grid.columns;
    this.minesLeft = mines;
    this.safeState = safeState;
  }
}

let shared: Knowledge | undefined;

/** Setting up takes longer than solving, so the last one is used again. It is valid until the next call. */
export function knowledgeFor({ rows, columns }: Grid): Knowledge {
  if (shared?.grid.rows !== rows || shared.grid.columns !== columns)
    shared = new Knowledge({ rows, columns });
  return shared;
}
