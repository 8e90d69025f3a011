import type { Grid } from '../../src/engine/grid';
import type { Snapshot } from '../../src/protocol/snapshot';
import type { Verdict } from '../../src/solver/grades/verdict';
import { gameText } from '../../src/text/game';
import { describeGrade } from '../../src/text/grades';
import { explain } from '../../src/text/hints';
import {
  describeBestTime,
  describeEnding,
  describeVoidResult,
  figuresOf,
  labelName,
} from '../../src/text/records';
import { badges, button, element, figureList, setText } from '../shared/dom';
import { paragraphsOf } from './help';
import type { Controls } from './outbox';

function drawVerdict(grid: Grid, { grade, proof }: Verdict): (HTMLElement | string)[] {
  const judgement = describeGrade(grid, grade);
  if (!proof) return [judgement];
  const { text, chain } = explain(grid, proof);
  return paragraphsOf({ text: `${judgement} ${text}`, chain });
}

/** The alert at the end of a game. It is added to as more becomes known, so that nothing is spoken twice. */
export class ResultAlert {
  readonly element = element('div');
  private readonly celebration = element('p', { class: 'celebration' });
  private readonly voidNote = element('p', { class: 'void-note' });
  private readonly verdict = element('div', { class: 'verdict' });
  private shownFor?: string;

  constructor(private readonly controls: Controls) {
    this.element.hidden = true;
  }

  show({ id, size, status, labels, result }: Snapshot): void {
    const shownFor = result && id;
    setText(this.celebration, (result && describeBestTime(result)) ?? '');
    setText(this.voidNote, (result && describeVoidResult(result)) ?? '');
    if (shownFor !== this.shownFor || !result?.verdict) this.verdict.replaceChildren();
    if (result?.verdict && !this.verdict.hasChildNodes())
      this.verdict.append(...drawVerdict(size, result.verdict));
    if (shownFor === this.shownFor) return;
    this.shownFor = shownFor;
    this.element.hidden = !result;
    this.element.replaceChildren();
    if (!result) return;

    const title = element('h2', {}, describeEnding(status === 'won'), ' ');
    const actions = element(
      'div',
      { class: 'row actions' },
      button('primary', () => this.controls.request('newGame'), gameText.playAgain()),
      button('secondary', () => this.controls.request('review'), gameText.review()),
    );
    this.element.append(
      element(
        'div',
        { role: 'alert', 'aria-atomic': 'false', class: `card result ${status}` },
        element(
          'div',
          { class: 'row title' },
          title,
          this.celebration,
          ...badges(labels.map(labelName)),
          ' ',
        ),
        this.voidNote,
        figureList(figuresOf(result.measures)),
        actions,
        this.verdict,
      ),
    );
  }
}
