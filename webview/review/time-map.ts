// What a review works out of its moves. None of this touches the page.
import type { Measures } from '../../src/engine/measures';
import { clicksOf, totalClicks, type Clicks } from '../../src/engine/replay';
import type { Review } from '../../src/protocol/review-page';
import type { GradedMove } from '../../src/solver/grades/review';
import type { Notable } from '../../src/text/review';
import type { Drawing } from '../board/square-look';

/** The multiples of a square's usual time from which a dot is one size larger. */
const HEAT_STEPS = [1.25, 2, 4, 8];

export function markOf({ grade: { kind }, waitedMs }: GradedMove): Notable | undefined {
  if (kind === 'mistake' || kind === 'needless-guess' || kind === 'poor-guess' || kind === 'forced-guess')
    return kind;
  return waitedMs === undefined ? undefined : 'hesitation';
}

/** Their numbers, from 1. */
export function markedMoves({ moves }: Review): number[] {
  return moves.flatMap((move, index) => (markOf(move) ? index + 1 : []));
}

/** The indexes of the clicks that neither opened anything nor set a square's first flag. */
export function wastedMoves({ moves, progress }: Review): number[] {
  return [...moves.keys()].filter(
    (index) => progress[index + 1].effectiveClicks === progress[index].effectiveClicks,
  );
}

/** The time before each move counts for its square. */
export function timeMapOf(review: Review): Drawing {
  const { moves } = review;
  const times = new Map<number, number>();
  moves.forEach(({ square, timeMs }, index) =>
    times.set(square, (times.get(square) ?? 0) + timeMs - moves[Math.max(0, index - 1)].timeMs),
  );
  const usual = Math.max(1, [...times.values()].sort((a, b) => a - b).at(times.size >> 1) ?? 0);
  const drawing: Drawing = new Map();
  for (const [square, ms] of times) {
    const heat = HEAT_STEPS.filter((step) => ms / usual >= step).length;
    drawing.set(square, heat > 0 ? [{ kind: 'heat', figure: String(heat) }] : []);
  }
  for (const square of new Set(wastedMoves(review).map((index) => moves[index].square)))
    drawing.get(square)?.push({ kind: 'wasted' });
  return drawing;
}

/** At the end they are the game's own, whose clicks include any beside the board. */
export function measuresAt(
  review: Review,
  count: number,
  timeMs: number,
): { measures: Measures; clicks: Clicks } {
  const { moves, progress, measures } = review;
  if (count === moves.length) return review;
  const givenClicks = measures.clicks - totalClicks(review.clicks);
  return {
    measures: { ...measures, ...progress[count], timeMs, clicks: givenClicks + count },
    clicks: clicksOf(moves.slice(0, count)),
  };
}
