// What the player can do in a review.
import { hasReason } from '../../src/text/grades';
import { PlayableBoard } from '../board/playable-board';
import { afterHintKey, announceReason, type Reason } from '../hints/reason';
import { afterMoves, type Moment } from './playhead';
import { host, store } from './state';

export const board = new PlayableBoard(() => ({ below: 300, beside: 360 }), {
  keys: () => ({
    hint: () => (store.state.reason ? showReason(afterHintKey(store.state.reason)) : void askWhy()),
  }),
  needsFocus: focusTimeline,
  moved: () => store.update(),
});

export function focusTimeline(): void {
  if (document.hasFocus()) document.getElementById('timeline')?.focus({ preventScroll: true });
}

/** A reason holds only for the move that it was asked for. */
export function goTo(moment: Moment, isPlaying = false): void {
  store.update({ ...moment, isPlaying, ...(moment.moves !== store.state.moves && { reason: undefined }) });
}

export function goToMove(count: number): void {
  if (store.state.review) goTo(afterMoves(store.state.review, count));
}

export function togglePlaying(): void {
  const { review, moves, timeMs, isPlaying } = store.state;
  goTo(
    !isPlaying && moves === review?.moves.length ? { moves: 0, timeMs: 0 } : { moves, timeMs },
    !isPlaying,
  );
}

export function toggleOdds(): void {
  store.update({ showsOdds: !store.state.showsOdds, odds: undefined });
}

export function toggleTimes(): void {
  store.update({ showsTimes: !store.state.showsTimes });
  if (store.state.showsTimes)
    void host.ask({ type: 'bestPace' }).then((bestPace) => store.update({ bestPace }));
}

export function showReason(reason: Reason | undefined): void {
  store.update({ reason });
  if (reason) announceReason(board.grid, reason);
}

export async function askWhy(): Promise<void> {
  const { review, moves } = store.state;
  if (!review || moves === 0 || !hasReason(review.moves[moves - 1].grade)) return;
  store.update({ isPlaying: false });
  const verdict = await host.ask({ type: 'verdict', moves });
  if (moves === store.state.moves) showReason(verdict && { verdict, step: 1 });
}
