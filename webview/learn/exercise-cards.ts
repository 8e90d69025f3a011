import wrongIcon from '@vscode/codicons/src/icons/info.svg';
import rightIcon from '@vscode/codicons/src/icons/pass.svg';
import type { ShownGrid } from '../../src/engine/orientation';
import type { ExerciseAction, ExerciseView } from '../../src/protocol/learn-page';
import type { Preferences } from '../../src/settings/settings';
import { describeControls, describeFeedback, drillTask, learnText } from '../../src/text/learn';
import { lessonMoral, lessonTask } from '../../src/text/lessons';
import { signOn } from '../../src/text/signs';
import { paragraphOf } from '../../src/text/units';
import { keysFor } from '../board/keys';
import { OddsLegend } from '../board/odds-legend';
import { withSigns } from '../board/signs';
import { HintCard } from '../hints/hint-card';
import { button, element, icon, setText } from '../shared/dom';
import { send } from './channel';

export function taskOf({ topic, clues }: ExerciseView, grid: ShownGrid): string {
  return topic.kind === 'lesson' ? lessonTask(topic.id, signOn('number', grid, clues)) : drillTask(topic);
}

/** Empty before the first answer. */
export function feedbackOf(view: ExerciseView): string {
  const { feedback, topic, isDone } = view;
  const moral = isDone && topic.kind === 'lesson' && lessonMoral(topic.id);
  return feedback ? paragraphOf(describeFeedback(feedback, view), moral) : '';
}

export function controlsOf(view: ExerciseView, { keys, clickToChord }: Preferences): string {
  const [openKey, flagKey] = (['open', 'flag'] as const).map((action) => keysFor(action, keys).at(0));
  return describeControls(view, { openKey, flagKey, clickToChord });
}

/** What stands below an exercise's board: the task, what came of the last answer, and the reason. */
export class ExerciseCards {
  readonly element: HTMLElement;
  readonly next: HTMLButtonElement;
  private readonly task = element('p', { class: 'argument' });
  private readonly controls = element('small', { class: 'muted' });
  private readonly taskCard = element('div', { class: 'card task' }, this.task, this.controls);
  private readonly feedback = element('p');
  private readonly feedbackCard: HTMLElement;
  private readonly playGame = button('secondary', () => send({ type: 'newGame' }), learnText.playGame());
  private readonly hint: HintCard;
  private readonly legend = new OddsLegend();

  constructor(perform: (action: ExerciseAction) => void) {
    this.next = button('primary', ({ detail: clickCount }) => clickCount <= 1 && perform('next'));
    this.hint = new HintCard((by) => perform(by > 0 ? 'hint' : 'previousHintStep'));
    const buttons = element('div', { class: 'row' }, this.playGame, this.next);
    this.feedbackCard = element(
      'div',
      { class: 'card feedback' },
      icon(rightIcon),
      icon(wrongIcon),
      this.feedback,
      buttons,
    );
    this.element = element(
      'div',
      { class: 'messages' },
      this.legend.element,
      this.feedbackCard,
      this.hint.element,
      this.taskCard,
    );
  }

  show(view: ExerciseView, grid: ShownGrid, preferences: Preferences): void {
    const { topic, feedback, help, isDone } = view;
    const lesson = topic.kind === 'lesson' ? topic : undefined;
    this.task.replaceChildren(...withSigns(taskOf(view, grid)));
    setText(this.controls, controlsOf(view, preferences));
    this.taskCard.hidden = isDone;
    // A hint has its own word on the keys. But a wrong click may come from not knowing how to flag.
    this.controls.hidden = help.hint !== undefined && !feedback;
    this.legend.show(grid, view.squares, feedback && 'odds' in feedback ? feedback.odds : undefined);
    this.feedbackCard.hidden = !feedback;
    this.feedbackCard.classList.toggle(
      'right',
      feedback?.kind === 'right' || feedback?.kind === 'safest-guess',
    );
    setText(this.feedback, feedbackOf(view));
    setText(this.next, lesson && lesson.number === lesson.count ? learnText.finish() : learnText.next());
    this.next.hidden = !isDone;
    this.playGame.hidden = !isDone || lesson?.id !== 'whole-board';
    this.hint.keys = preferences.keys;
    this.hint.show(grid, help.hint, help.hintStep, !isDone);
  }
}
