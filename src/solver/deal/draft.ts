import { squareCount, type Size } from '../../engine/grid';
import { candidateSquares, drawSquares } from '../../engine/layout';
import type { Logic } from '../../engine/mode';
import type { Random } from '../../engine/random';
import { knowledgeFor, OUTSIDE, type Knowledge } from '../odds/knowledge';
import { playByLogic, type Effort } from './playthrough';

/** A layout that is being worked on. It is held by spots, as `Knowledge` holds a board. */
export class Draft {
  readonly knowledge: Knowledge;
  readonly startSpot: number;
  readonly mineAt: Uint8Array;
  /** The spots that may hold a mine: all but the first opening. The mines come first. */
  readonly candidates: Int32Array;
  private readonly mineSpots: Int32Array;

  constructor(
    readonly size: Size,
    start: number,
    readonly random: Random,
  ) {
    const knowledge = (this.knowledge = knowledgeFor(size));
    this.startSpot = knowledge.spotOf(start);
    this.mineAt = new Uint8Array(knowledge.state.length);
    this.candidates = candidateSquares(size, start, 'opening').map((square) => knowledge.spotOf(square));
    this.mineSpots = this.candidates.subarray(0, size.mines);
  }

  get layout(): Uint8Array {
    return new Uint8Array(squareCount(this.size)).map(
      (_, square) => this.mineAt[this.knowledge.spotOf(square)],
    );
  }

  /** Lays all mines anew, uniformly. */
  draw(): void {
    const { mineSpots, mineAt } = this;
    drawSquares(this.candidates, mineSpots.length, this.random);
    mineAt.fill(0);
    for (let index = 0; index < mineSpots.length; index++) mineAt[mineSpots[index]] = 1;
  }

  /** Call it after changing `mineAt` directly. */
  sortCandidates(): void {
    const { candidates, mineAt } = this;
    candidates.set([
      ...candidates.filter((spot) => mineAt[spot]),
      ...candidates.filter((spot) => !mineAt[spot]),
    ]);
  }

  /** Moves the mine of one candidate to another. Doing it again takes it back. */
  swap(mine: number, free: number): void {
    const { candidates, mineAt } = this;
    const [from, to] = [candidates[mine], candidates[free]];
    candidates[mine] = to;
    candidates[free] = from;
    mineAt[from] = 0;
    mineAt[to] = 1;
  }

  /** Undefined unless logic up to the level `hardest` clears the board. */
  play(hardest?: Logic): Effort | undefined {
    if (this.hasCoinToss()) return undefined;
    this.knowledge.cover(this.mineSpots);
    this.knowledge.prove(this.startSpot, false);
    return playByLogic(this.knowledge, hardest);
  }

  /**
   * Whether a mine and a safe square beside it could swap without any number changing. No logic can tell
   * those two layouts apart. Half of all Expert boards fail this way, and it is far cheaper to see than to solve.
   */
  private hasCoinToss(): boolean {
    const { mineSpots, mineAt, startSpot } = this;
    const { state, stride } = this.knowledge;
    const isMute = (spot: number): boolean => mineAt[spot] === 1 || state[spot] === OUTSIDE;
    for (let index = 0; index < mineSpots.length; index++) {
      const mine = mineSpots[index];
      for (let way = 0; way < 4; way++) {
        const along = (way & 1 ? 1 : stride) * (way & 2 ? 1 : -1);
        const across = way & 1 ? stride : 1;
        const [behind, safe, beyond] = [mine - along, mine + along, mine + 2 * along];
        if (!isMute(behind) || isMute(safe) || !isMute(beyond) || safe === startSpot) continue;
        if (
          isMute(behind - across) &&
          isMute(behind + across) &&
          isMute(beyond - across) &&
          isMute(beyond + across)
        )
          return true;
      }
    }
    return false;
  }
}
