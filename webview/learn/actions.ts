// What the player can do in a lesson or a drill.
import type { ExerciseAction, ExerciseView, Place } from '../../src/protocol/learn-page';
import { speakHint } from '../../src/text/hints';
import { headingOf, sprintText } from '../../src/text/learn';
import { withPlaces } from '../../src/text/signs';
import { speechText } from '../../src/text/speech';
import { formatClock, paragraphOf } from '../../src/text/units';
import { PlayableBoard } from '../board/playable-board';
import { Heartbeat } from '../page/heartbeat';
import { announce } from '../page/speech';
import { host, store } from './state';
import { controlsOf, feedbackOf, taskOf } from './words';

function exercise(): ExerciseView | undefined {
  const { view } = store.state;
  return view?.kind === 'exercise' ? view : undefined;
}

export const heartbeat = new Heartbeat((message) => host.send(message));

export const board: PlayableBoard = new PlayableBoard(() => ({ below: 240, beside: 340 }), {
  moves: {
    play: (gesture, square) => {
      // The host must know that the player is here before it starts a Sprint's clock.
      heartbeat.update();
      host.send({ type: 'move', exerciseId: exercise()?.id ?? '', gesture, square });
    },
    perform,
  },
  keys: () => ({
    hint: () => perform('hint'),
    newGame: () => perform('next'),
    pause: () => perform('togglePause'),
    readStatus: () => tellNews(undefined, false),
    ...(exercise()?.isDone && { open: () => perform('next') }),
  }),
  needsFocus: focusExercise,
  moved: () => store.update(),
});

export function focusExercise(): void {
  if (document.querySelector('.board-page'))
    (document.querySelector<HTMLElement>('#next, .cover button') ?? board).focus();
}

export function go(place: Place): void {
  host.send({ type: 'go', place });
}

export function perform(action: ExerciseAction): void {
  const view = exercise();
  if (!view) return;
  focusExercise();
  if (action === 'hint' && !view.isDone) board.hintAsked();
  host.send({ type: 'action', exerciseId: view.id, action });
}

/** Tells a screen reader what has happened since `previous`, or without that the whole task. */
export function tellNews(previous: ExerciseView | undefined, hasHintNews: boolean): void {
  const [view, { preferences }, { grid }] = [exercise(), store.state, board];
  if (!view || !preferences) return;
  const { hint, hintStep } = view.help;
  const isAnswered = view.feedback?.serial !== previous?.feedback?.serial;
  const heading = speechText.items(Object.values(headingOf(view)));
  if (view.sprint?.hasBegun) {
    const { hasJustMissed, leftMs, score } = view.sprint;
    const state = speechText.items([sprintText.score(score), formatClock(leftMs)]);
    if (!previous) announce(paragraphOf(hasJustMissed && sprintText.missed(), state));
    return;
  }
  const news = paragraphOf(
    !previous && paragraphOf(heading, withPlaces(taskOf(view, grid)), controlsOf(view, preferences)),
    isAnswered && feedbackOf(view),
    hint &&
      (hasHintNews || isAnswered || hintStep !== previous?.help.hintStep) &&
      speakHint(grid, hint, hintStep),
  );
  if (news) announce(news);
}
