import '../ui/base.css';
import { goToMove, showReason, toggleOdds, togglePlaying, toggleTimes } from './actions';
import { afterMoves } from './playhead';
import { ReviewPage } from './review-page';
import './review.css';
import { host, store } from './state';
import { markedMoves } from './time-map';

function actionOfKey({ key, target }: KeyboardEvent): (() => void) | undefined {
  const { review, moves } = store.state;
  const marked = review ? markedMoves(review) : [];
  const [back, forward] = [-1, 1].map((step) => () => goToMove(moves + step));
  return {
    ArrowLeft: back,
    ArrowDown: back,
    ',': back,
    ArrowRight: forward,
    ArrowUp: forward,
    '.': forward,
    Home: () => goToMove(0),
    End: () => goToMove(Infinity),
    PageUp: () => goToMove(marked.findLast((number) => number < moves) ?? 0),
    PageDown: () => goToMove(marked.find((number) => number > moves) ?? Infinity),
    ' ': (target as Element).matches('button, summary') ? undefined : togglePlaying,
    o: toggleOdds,
    t: toggleTimes,
  }[key];
}

document.body.addEventListener('keydown', (event) => {
  const { ctrlKey, metaKey, altKey, defaultPrevented: isTheBoards, target } = event;
  if (event.key === 'Escape') showReason(undefined);
  const action = actionOfKey(event);
  if (!action || ctrlKey || metaKey || altKey || isTheBoards || target instanceof HTMLSelectElement) return;
  event.preventDefault();
  event.stopPropagation();
  action();
});

store.drawWith(
  ({ review, preferences, ...own }) =>
    review && preferences && <ReviewPage {...own} {...{ review, preferences }} />,
);
host.send({ type: 'ready' });
host.listen((message) => {
  if (message.type === 'toggleOdds') {
    toggleOdds();
    return;
  }
  const { review } = message;
  host.keep({ gameId: review.gameId });
  store.update({ ...message, ...afterMoves(review, host.kept.moves ?? review.shownMoves ?? Infinity) });
});
