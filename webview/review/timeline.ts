import type { Review } from '../../src/protocol/review-page';
import type { GradedMove } from '../../src/solver/grades/review';
import { reviewText, type Notable } from '../../src/text/review';
import { formatSeconds } from '../../src/text/units';
import { button, element, setText } from '../shared/dom';
import type { Playhead } from './playhead';

/** More than the timeline has room for. */
const MOST_MARKS = 300;

export function markOf({ grade: { kind }, waitedMs }: GradedMove): Notable | undefined {
  if (kind === 'mistake' || kind === 'needless-guess' || kind === 'poor-guess' || kind === 'forced-guess')
    return kind;
  return waitedMs === undefined ? undefined : 'hesitation';
}

/** The slider, with the notable moves marked above it. */
export class Timeline {
  readonly element: HTMLElement;
  readonly slider = element('input', { type: 'range', min: '0', 'aria-label': reviewText.timeline() });
  readonly clock = element('span', { class: 'time' });
  /** The numbers of the marked moves, from 1. */
  readonly marked: number[];

  constructor(
    private readonly review: Review,
    private readonly playhead: Playhead,
  ) {
    const length = Math.max(review.measures.timeMs, 1);
    this.slider.max = String(length);
    this.slider.addEventListener('input', () => playhead.toTime(this.slider.valueAsNumber));
    this.marked = review.moves.flatMap((move, index) => (markOf(move) ? index + 1 : []));

    const marks = this.marked.slice(-MOST_MARKS).map((number) => {
      const move = review.moves[number - 1];
      const mark = markOf(move) ?? 'hesitation';
      const node = button(`mark ${mark}`, () => playhead.toMove(number));
      node.ariaLabel = node.title = reviewText.markedMove(mark, number);
      // PageUp and PageDown reach the marks, without a tab stop for each.
      node.tabIndex = -1;
      node.style.left = `${(100 * move.timeMs) / length}%`;
      return node;
    });
    this.element = element(
      'div',
      { class: 'timeline' },
      element('div', { class: 'marks' }, ...marks),
      this.slider,
    );
  }

  draw(): void {
    const { moves, timeMs } = this.playhead;
    const atEnd = moves === this.review.moves.length && timeMs === this.review.measures.timeMs;
    this.slider.value = atEnd ? this.slider.max : String(timeMs);
    this.slider.ariaValueText = reviewText.moment(timeMs, moves, this.review.moves.length);
    this.slider.style.setProperty(
      '--played',
      `${(100 * this.slider.valueAsNumber) / Number(this.slider.max)}%`,
    );
    setText(this.clock, formatSeconds(timeMs));
  }
}
