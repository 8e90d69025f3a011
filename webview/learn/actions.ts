// What the player can do in a lesson or a drill.
import type { ExerciseAction, ExerciseView } from '../../src/protocol/learn-page';
import { speakHint } from '../../src/text/hints';
import { headingOf } from '../../src/text/learn';
import { withPlaces } from '../../src/text/signs';
import { speechText } from '../../src/text/speech';
import { paragraphOf } from '../../src/text/units';
import { PlayableBoard } from '../board/playable-board';
import { announce } from '../page/speech';
import { host, store } from './state';
import { controlsOf, feedbackOf, taskOf } from './words';

function exercise(): ExerciseView | undefined {
  const { view } = store.state;
  return view?.kind === 'exercise' ? view : undefined;
}

export const board: PlayableBoard = new PlayableBoard(() => ({ below: 240, beside: 340 }), {
  moves: {
    play: (gesture, square) => host.send({ type: 'move', exerciseId: exercise()?.id ?? '', gesture, square }),
    perform: () => perform('followHint'),
  },
  keys: () => ({
    hint: () => perform('hint'),
    newGame: () => perform('next'),
    readStatus: () => tellNews(undefined, false),
    ...(exercise()?.isDone && { open: () => perform('next') }),
  }),
  needsFocus: focusExercise,
  moved: () => store.update(),
});

export function focusExercise(): void {
  if (exercise()) (document.getElementById('next') ?? board).focus();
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
  const heading = speechText.items(Object.values(headingOf(view.topic)));
  const news = paragraphOf(
    !previous && paragraphOf(heading, withPlaces(taskOf(view, grid)), controlsOf(view, preferences)),
    isAnswered && feedbackOf(view),
    hint &&
      (hasHintNews || isAnswered || hintStep !== previous?.help.hintStep) &&
      speakHint(grid, hint, hintStep),
  );
  if (news) announce(news);
}
