import type { ReviewPage } from '../../src/app/pages/review';
import { LatestRequest } from '../../src/base/latest-request';
import type { PercentOdds } from '../../src/engine/percent';
import type { Progress } from '../../src/engine/progress';
import type { Review, ToReviewPage } from '../../src/protocol/review-page';
import type { Preferences } from '../../src/settings/settings';
import { hasReason } from '../../src/text/grades';
import { namesOf } from '../board/keys';
import { PlayableBoard } from '../board/playable-board';
import { afterBeat, afterHintKey, announceReason, type Reason } from '../hints/reason';
import { Controller } from '../page/controller';
import type { Host } from '../page/host';
import { afterMoves, atTime, type Moment } from './playhead';
import { markedMoves } from './time-map';

interface FromHost {
  review: Review;
  preferences: Preferences;
}

/** What only the page knows. */
interface Own extends Moment {
  speed: number;
  isPlaying?: boolean;
  showsOdds?: boolean;
  odds?: PercentOdds;
  showsTimes?: boolean;
  bestPace?: Progress[];
  showsMoreMeasures?: boolean;
  reason?: Reason;
}

/** The host reads `gameId` when the editor restores the tab. */
interface Kept {
  gameId: string;
  moves: number;
}

export type Props = FromHost & Own & { page: ReviewController };

/** What the player can do in a review. */
export class ReviewController extends Controller<
  Partial<FromHost> & Own,
  ToReviewPage,
  ReviewPage['methods'],
  Kept
> {
  readonly board = new PlayableBoard(() => ({ below: 370, beside: 360 }), {
    keys: () => ({
      hint: () => (this.state.reason ? this.showReason(afterHintKey(this.state.reason)) : void this.askWhy()),
      hintBack: () => this.showReason(this.state.reason && afterBeat(this.state.reason, -1)),
      probabilities: () => this.toggleOdds(),
    }),
    needsFocus: () => this.focusTimeline(),
    moved: () => this.update(),
  });
  private readonly oddsRequest = new LatestRequest();

  constructor(host: Host<ReviewPage['methods'], Kept>) {
    super(host, { moves: 0, timeMs: 0, speed: 1 });
    // On the document, so that the board's keys come first.
    document.addEventListener('keydown', (event) => this.onKey(event));
    host.send('ready');
    void host.ask('bestPace').then((bestPace) => this.update({ bestPace }));
  }

  focusTimeline(): void {
    if (document.hasFocus()) document.getElementById('timeline')?.focus({ preventScroll: true });
  }

  /** A reason holds only for the move that it was asked for. */
  goTo(moment: Moment, isPlaying = false): void {
    const isOtherMove = moment.moves !== this.state.moves;
    this.update({ ...moment, isPlaying, ...(isOtherMove && { reason: undefined }) });
    if (isOtherMove) this.askForOdds();
    if (isPlaying) return;
    this.host.keep({ moves: moment.moves });
    this.host.send('stoppedAt', moment.moves);
  }

  goToMove(count: number): void {
    if (this.state.review) this.goTo(afterMoves(this.state.review, count));
  }

  togglePlaying(): void {
    const { review, moves, timeMs, isPlaying } = this.state;
    this.goTo(
      !isPlaying && moves === review?.moves.length ? { moves: 0, timeMs: 0 } : { moves, timeMs },
      !isPlaying,
    );
  }

  /** Moves the playhead with each frame. Returns the way to stop that. */
  play(review: Review): () => void {
    let before = performance.now();
    const advance = (now: number): void => {
      const timeMs = this.state.timeMs + Math.max(0, now - before) * this.state.speed;
      before = now;
      frame = requestAnimationFrame(advance);
      this.goTo(atTime(review, timeMs), timeMs < review.measures.timeMs);
    };
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }

  /** A puzzle leaves nothing to chance. */
  toggleOdds(): void {
    if (this.state.review?.mode.puzzle) return;
    this.update({ showsOdds: !this.state.showsOdds, odds: undefined });
    this.askForOdds();
  }

  toggleTimes(): void {
    this.update({ showsTimes: !this.state.showsTimes });
  }

  showReason(reason: Reason | undefined): void {
    this.update({ reason });
    if (reason) announceReason(this.board.grid, reason);
  }

  async askWhy(): Promise<void> {
    const { review, moves, timeMs } = this.state;
    if (!review || moves === 0 || !hasReason(review.moves[moves - 1].grade)) return;
    this.goTo({ moves, timeMs });
    const verdict = await this.host.ask('verdict', moves);
    if (moves === this.state.moves) this.showReason(verdict && { verdict, beat: 1 });
  }

  protected receive(message: ToReviewPage): void {
    if (message.type === 'toggleOdds') this.toggleOdds();
    else this.showReview(message);
  }

  private showReview({ review, preferences }: FromHost): void {
    this.host.keep({ gameId: review.gameId });
    this.update({
      review,
      preferences,
      ...afterMoves(review, this.host.kept.moves ?? review.shownMoves ?? Infinity),
    });
  }

  private askForOdds(): void {
    this.oddsRequest.drop();
    if (this.state.showsOdds)
      void this.oddsRequest.run(
        () => this.host.ask('odds', this.state.moves),
        (odds) => this.update({ odds, showsOdds: odds !== undefined }),
      );
  }

  private onKey(event: KeyboardEvent): void {
    const { review, moves } = this.state;
    const target = event.target as Element;
    const marked = review ? markedMoves(review) : [];
    const [back, forward] = [-1, 1].map((step) => () => this.goToMove(moves + step));
    const actions: Partial<Record<string, () => void>> = {
      arrowleft: back,
      arrowdown: back,
      ',': back,
      arrowright: forward,
      arrowup: forward,
      '.': forward,
      home: () => this.goToMove(0),
      end: () => this.goToMove(Infinity),
      pageup: () => this.goToMove(marked.findLast((number) => number < moves) ?? 0),
      pagedown: () => this.goToMove(marked.find((number) => number > moves) ?? Infinity),
      ' ': target.matches('button, summary') ? undefined : () => this.togglePlaying(),
      t: () => this.toggleTimes(),
    };
    if (event.key === 'Escape') this.showReason(undefined);
    const action = namesOf(event)
      .map((key) => actions[key])
      .find(Boolean);
    if (!action || event.ctrlKey || event.metaKey || event.altKey || target.matches('select')) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
}
