import '../ui/base.css';
import { namesOf } from '../board/keys';
import { goToMove, showReason, toggleOdds, togglePlaying, toggleTimes } from './actions';
import { afterMoves } from './playhead';
import { ReviewPage } from './review-page';
import './review.css';
import { host, store } from './state';
import { markedMoves } from './time-map';

function actionOfKey(key: string, target: EventTarget | null): (() => void) | undefined {
  const { review, moves } = store.state;
  const marked = review ? markedMoves(review) : [];
  const [back, forward] = [-1, 1].map((step) => () => goToMove(moves + step));
  return {
    arrowleft: back,
    arrowdown: back,
    ',': back,
    arrowright: forward,
    arrowup: forward,
    '.': forward,
    home: () => goToMove(0),
    end: () => goToMove(Infinity),
    pageup: () => goToMove(marked.findLast((number) => number < moves) ?? 0),
    pagedown: () => goToMove(marked.find((number) => number > moves) ?? Infinity),
    ' ': (target as Element).matches('button, summary') ? undefined : togglePlaying,
    o: toggleOdds,
    t: toggleTimes,
  }[key];
}

document.body.addEventListener('keydown', (event) => {
  const { ctrlKey, metaKey, altKey, defaultPrevented: isTheBoards, target } = event;
  if (event.key === 'Escape') showReason(undefined);
  const action = namesOf(event)
    .map((key) => actionOfKey(key, target))
    .find(Boolean);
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
