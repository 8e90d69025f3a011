import type { Review } from '../../src/protocol/review-page';

/** How many of the sorted `times` are at most `timeMs`. */
export function countUpTo(length: number, timeAt: (index: number) => number, timeMs: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeAt(middle) <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A moment of a reviewed game, which can be moved by time or by move, or left to run. */
export class Playhead {
  /** How many moves have been played. */
  moves = 0;
  timeMs = 0;
  speed = 1;
  readonly squares: Uint8Array;
  private frame?: number;

  constructor(
    private readonly review: Review,
    private readonly onChange: () => void,
  ) {
    this.squares = review.start.slice();
  }

  get isPlaying(): boolean {
    return this.frame !== undefined;
  }

  toMove(count: number): void {
    const { moves, measures } = this.review;
    const target = Math.max(0, Math.min(count, moves.length));
    this.stop();
    this.seek(target, target === moves.length ? measures.timeMs : target > 0 ? moves[target - 1].timeMs : 0);
  }

  toTime(timeMs: number): void {
    this.stop();
    this.seek(timeMs > 0 ? this.movesBy(timeMs) : 0, Math.min(timeMs, this.review.measures.timeMs));
  }

  toggle(): void {
    if (this.isPlaying) {
      this.stop();
    } else {
      if (this.moves === this.review.moves.length) this.toMove(0);
      this.advance(performance.now());
    }
    this.onChange();
  }

  private advance(before: number): void {
    this.frame = requestAnimationFrame((now) => {
      const timeMs = Math.min(
        this.timeMs + Math.max(0, now - before) * this.speed,
        this.review.measures.timeMs,
      );
      if (timeMs < this.review.measures.timeMs) this.advance(now);
      else this.frame = undefined;
      this.seek(this.movesBy(timeMs), timeMs);
    });
  }

  private stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  private movesBy(timeMs: number): number {
    const { moves } = this.review;
    return countUpTo(moves.length, (index) => moves[index].timeMs, timeMs);
  }

  /** Going back starts again from the first move: a whole game's changes take well under a millisecond. */
  private seek(moves: number, timeMs: number): void {
    if (moves < this.moves) {
      this.squares.set(this.review.start);
      this.moves = 0;
    }
    for (; this.moves < moves; this.moves++) {
      for (const change of this.review.moves[this.moves].changes) this.squares[change >> 4] = change & 15;
    }
    this.timeMs = timeMs;
    this.onChange();
  }
}
