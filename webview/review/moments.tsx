import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Review } from '../../src/protocol/review-page';
import { describeGrade } from '../../src/text/grades';
import { describeWait, reviewText } from '../../src/text/review';
import { Button } from '../ui/buttons';
import { askWhy, goToMove, showReason } from './actions';
import { costliestMoments, markOf, type CostlyMoment } from './time-map';

function show({ number, wait }: CostlyMoment): void {
  goToMove(number);
  if (wait) showReason({ verdict: wait.verdict, step: 1 });
  else void askWhy();
}

/** The moments that cost most. A click shows one on the board, with its reason. */
export function Moments({ review }: { review: Review }): VNode | null {
  const moments = useMemo(() => costliestMoments(review), [review]);
  if (moments.length === 0) return null;
  return (
    <div class="moments" role="group" aria-label={reviewText.moments()}>
      {moments.map((moment) => {
        const { number, wait } = moment;
        const move = review.moves[number - 1];
        return (
          <Button look="tool" onClick={() => show(moment)}>
            <span class={`mark ${wait ? 'hesitation' : (markOf(move) ?? '')}`} />
            <span>
              <b>{reviewText.moveNumber(number)}</b>{' '}
              {wait ? describeWait(wait.ms, wait.technique) : describeGrade(move.grade)}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
