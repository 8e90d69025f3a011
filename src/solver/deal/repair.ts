import type { Random } from '../../engine/random';
import { OPEN, PROVED_MINE, UNKNOWN, type Knowledge } from '../odds/knowledge';
import { isCleared, proveByCounting } from './playthrough';

/** A step is one square looked at. */
const STEPS = 400_000_000;
const PLAYTHROUGHS_PER_BOARD = 300;
const TRIES_FOR_A_PARTNER = 60;
/** Counting all layouts pays only in an ending, where the mine total starts to tell. */
const ENDING_SQUARES = 40;
const STEPS_PER_COUNT = 20_000;
/** Most repairs take a mine from a stuck number. Some must add one, or an ending can go round in circles. */
const ADDING_PERCENT = 10;

interface Draft {
  mineAt: Uint8Array;
  /** The spots that may hold a mine: all but the first opening. */
  candidates: Int32Array;
  startSpot: number;
}

/** Makes a board solvable by moving one mine wherever logic gets stuck. */
export class Repair {
  private steps = STEPS;
  private readonly edgeSpots: Int32Array;
  private readonly innerSpots: Int32Array;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly draft: Draft,
    private readonly random: Random,
  ) {
    this.edgeSpots = draft.candidates.filter((spot) => knowledge.isOnEdge(spot));
    this.innerSpots = draft.candidates.filter((spot) => !knowledge.isOnEdge(spot));
  }

  get hasBudget(): boolean {
    return this.steps > 0;
  }

  /** A move changes numbers that earlier steps relied on, so only a playthrough without one is a proof. */
  run(): boolean {
    const { knowledge } = this;
    const { mineAt, candidates, startSpot } = this.draft;
    for (let playthrough = 0; playthrough < PLAYTHROUGHS_PER_BOARD; playthrough++) {
      this.steps -= 30 * mineAt.length;
      knowledge.cover(candidates.filter((spot) => mineAt[spot]));
      knowledge.prove(startSpot, false);
      let moves = 0;
      while (!this.advance()) {
        if (!this.hasBudget || moves++ > 4 * candidates.length || !this.moveMine()) return false;
      }
      if (moves === 0) return true;
    }
    return false;
  }

  private advance(): boolean {
    const { knowledge } = this;
    for (;;) {
      knowledge.propagate();
      if (isCleared(knowledge) || knowledge.minesLeft === 0) return true;
      if (knowledge.unknownCount > ENDING_SQUARES) return false;
      this.steps -= 5000 + this.draft.mineAt.length;
      if (!proveByCounting(knowledge, { steps: STEPS_PER_COUNT })) return false;
    }
  }

  private moveMine(): boolean {
    const spot = this.chooseSpot();
    const partner = spot === undefined ? undefined : this.choosePartner(spot);
    if (spot === undefined || partner === undefined) return false;
    this.flip(spot);
    this.flip(partner);
    return true;
  }

  /** A square whose change brings a stuck number as near as can be to proving its neighbours. */
  private chooseSpot(): number | undefined {
    const { state, need, unknown, offsets } = this.knowledge;
    const { mineAt } = this.draft;
    const adding = this.random(100) < ADDING_PERCENT;
    const from = this.random(state.length);
    let [best, fewest, wall] = [-1, 9, -1];
    let looked = 0;
    for (
      let spot = from;
      looked < state.length && fewest > 1;
      looked++, spot = spot + 1 === state.length ? 0 : spot + 1
    ) {
      if (unknown[spot] === 0) continue;
      if (state[spot] === PROVED_MINE) wall = spot;
      if (state[spot] !== OPEN) continue;
      const changes = adding ? this.knowledge.unknownAround(spot) - need[spot] : need[spot];
      if (changes < fewest) [best, fewest] = [spot, changes];
    }
    this.steps -= 200 + looked;
    // With no number left to ask, the rest is walled in by mines.
    if (best < 0) return wall < 0 ? undefined : wall;
    const choices = Array.from(offsets, (offset) => best + offset).filter(
      (spot) => state[spot] === UNKNOWN && mineAt[spot] === Number(!adding),
    );
    return choices[this.random(choices.length)];
  }

  /**
   * The square that the mine comes from or goes to. A mine on the board's edge moves only along the edge, and
   * an inner one only within, so that the edges stay as dense as a random board's.
   */
  private choosePartner(spot: number): number | undefined {
    const { state, offsets } = this.knowledge;
    const { mineAt, candidates } = this.draft;
    const alike = this.knowledge.isOnEdge(spot) ? this.edgeSpots : this.innerSpots;
    const isOpposite = (partner: number): boolean => mineAt[partner] !== mineAt[spot];
    // A square that no open number touches changes nothing that was proved.
    const untouched: number[] = [];
    let fallback: number | undefined;
    for (let tries = 0; tries < TRIES_FOR_A_PARTNER && untouched.length < 2 && alike.length > 0; tries++) {
      const partner = alike[this.random(alike.length)];
      this.steps -= 10;
      if (!isOpposite(partner)) continue;
      fallback ??= partner;
      if (state[partner] === UNKNOWN && offsets.every((offset) => state[partner + offset] !== OPEN))
        untouched.push(partner);
    }
    // Repairs tend to gather mines in clumps, which lowers the 3BV. Of two squares, take the one that spreads them.
    const crowding = (partner: number): number =>
      offsets.reduce((sum, offset) => sum + mineAt[partner + offset], 0);
    untouched.sort((a, b) => (crowding(a) - crowding(b)) * (mineAt[spot] ? 1 : -1));
    return untouched.at(0) ?? fallback ?? candidates.find(isOpposite);
  }

  private flip(spot: number): void {
    const { knowledge } = this;
    const { state, need, offsets } = knowledge;
    const change = this.draft.mineAt[spot] ? -1 : 1;
    this.draft.mineAt[spot] += change;
    if (state[spot] !== UNKNOWN) {
      // The playthrough goes on as if the square had always been so. The next one will check.
      state[spot] = change > 0 ? PROVED_MINE : OPEN;
      if (change < 0) knowledge.revisit(spot);
      return;
    }
    knowledge.minesLeft += change;
    for (const offset of offsets) {
      need[spot + offset] += change;
      if (state[spot + offset] === OPEN) knowledge.revisit(spot + offset);
    }
  }
}
