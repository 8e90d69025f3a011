import doneIcon from '@vscode/codicons/src/icons/check.svg';
import type { Overview, Place } from '../../src/protocol/learn-page';
import { describeDueDate, describeWhatIsDue, learnText, surenessName } from '../../src/text/learn';
import { lessonTitle } from '../../src/text/lessons';
import { ideaOf, techniqueName } from '../../src/text/techniques';
import { button, element, icon } from '../shared/dom';
import { send } from './channel';

/** `id` lets the focus find the button again after the page has been built anew. */
function goButton(id: string, style: string, place: Place, ...content: (Node | string)[]): HTMLElement {
  const node = button(
    style,
    ({ detail: clickCount }) => clickCount <= 1 && send({ type: 'go', place }),
    ...content,
  );
  node.id = id;
  return node;
}

function lessonList({ lessons }: Overview, title: string, isBasic: boolean): HTMLElement[] {
  const items = lessons.flatMap((lesson, index) => {
    if (lesson.isBasic !== isBasic) return [];
    const { id, isDone } = lesson;
    const badge = isDone
      ? element('span', { class: 'step done', role: 'img', 'aria-label': learnText.done() }, icon(doneIcon))
      : element('span', { class: 'step' }, String(index + 1));
    return element(
      'li',
      {},
      goButton(`lesson-${id}`, 'entry', { kind: 'lesson', id }, badge, ' ', lessonTitle(id)),
    );
  });
  return [element('h3', { class: 'muted' }, title), element('ol', {}, ...items)];
}

function courseOf(overview: Overview): HTMLElement {
  const { lessons } = overview;
  const next = lessons.find(({ isDone }) => !isDone);
  const label = lessons.some(({ isDone }) => isDone) ? learnText.continueCourse() : learnText.startCourse();
  const start = next ? [goButton('start', 'primary', { kind: 'lesson', id: next.id }, label)] : [];
  return element(
    'section',
    {},
    element('div', { class: 'row' }, element('h2', {}, learnText.course()), ...start),
    element('p', { class: 'muted' }, learnText.courseNote()),
    ...lessonList(overview, learnText.basics(), true),
    ...lessonList(overview, learnText.beyond(), false),
  );
}

function drillsOf({ techniques }: Overview): HTMLElement {
  const items = techniques.map((each) => {
    const { technique, sureness, isDue } = each;
    const parts = [
      element('span', {}, techniqueName(technique)),
      element('span', { class: `sureness ${sureness}` }, surenessName(sureness)),
      element('small', { class: 'muted' }, ideaOf(technique)),
      element('small', { class: isDue ? 'due' : 'muted' }, describeDueDate(each, Date.now())),
    ].flatMap((part) => [part, ' ']);
    return element(
      'li',
      {},
      goButton(`drill-${technique}`, 'entry drill', { kind: 'drills', technique }, ...parts),
    );
  });
  return element(
    'section',
    {},
    element('div', { class: 'row' }, element('h2', {}, learnText.drills())),
    element('p', { class: 'muted' }, learnText.drillsNote()),
    element('ul', {}, ...items),
  );
}

function dueCardOf(overview: Overview): HTMLElement[] {
  const text = describeWhatIsDue(overview);
  const practise = goButton('due', 'primary', { kind: 'due' }, learnText.practise());
  return text ? [element('div', { class: 'card row waiting' }, element('p', {}, text), practise)] : [];
}

/** The course, the drills, and what is due. */
export class OverviewPage {
  readonly element = element('main', { class: 'overview', hidden: '' });
  private shownKey?: string;
  private focusedId = '';

  constructor() {
    this.element.addEventListener('focusin', ({ target }) => (this.focusedId = (target as HTMLElement).id));
    window.addEventListener('focus', () => this.takeFocus());
  }

  show(overview: Overview | undefined): void {
    const key = overview && JSON.stringify(overview);
    if (key === this.shownKey) return;
    this.shownKey = key;
    this.element.hidden = !overview;
    if (!overview) return;
    const columns = element('div', { class: 'columns' }, courseOf(overview), drillsOf(overview));
    this.element.replaceChildren(element('h1', {}, learnText.title()), ...dueCardOf(overview), columns);
    this.takeFocus();
  }

  private takeFocus(): void {
    if (this.element.hidden || !document.hasFocus() || this.element.contains(document.activeElement)) return;
    (document.getElementById(this.focusedId) ?? this.element.querySelector('button'))?.focus();
  }
}
