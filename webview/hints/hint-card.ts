import backIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import type { ShownGrid } from '../../src/engine/orientation';
import type { ShownHint } from '../../src/protocol/snapshot';
import type { KeyBinding } from '../../src/settings/keys';
import { describeHint, hintText, howToAct, titleOf } from '../../src/text/hints';
import { keysText } from '../../src/text/keys';
import { keysFor } from '../board/keys';
import { withSigns } from '../board/signs';
import { button, element, icon, setText, toolButton } from '../shared/dom';
import './hints.css';

/** The words of a hint or of a verdict's proof, one step at a time. */
export class HintCard {
  readonly element: HTMLElement;
  keys: KeyBinding[] = [];
  private readonly title = element('b');
  private readonly count = element('span', { class: 'muted' });
  private readonly answer: HTMLButtonElement;
  private readonly next: HTMLButtonElement;
  private readonly previous: HTMLButtonElement;
  private readonly text = element('p', { class: 'argument' });
  private shownText?: string;

  constructor(step: (by: 1 | -1) => void) {
    this.answer = button('link', () => step(1), hintText.showAnswer());
    this.previous = toolButton(hintText.previousStep(), backIcon, () => step(-1));
    this.next = toolButton(hintText.nextStep(), nextIcon, () => step(1));
    const heading = element('div', { class: 'heading' }, icon(hintIcon), this.title, ' ', this.count, ' ');
    heading.append(this.answer, this.previous, this.next);
    this.element = element('div', { class: 'card hint', hidden: '' }, heading, this.text);
  }

  /** With `canAct`, the answer also says what to do. */
  show(grid: ShownGrid, hint: ShownHint | undefined, step: number, canAct = false): void {
    this.element.hidden = !hint;
    if (!hint) {
      this.showText('');
      return;
    }
    const finding = 'finding' in hint ? hint.finding : undefined;
    const stepCount = finding?.steps.length ?? 0;
    const hasSteps = step > 0 && stepCount > 1;
    const [hintKey, openKey] = (['hint', 'open'] as const).map((action) => keysFor(action, this.keys).at(0));
    setText(this.title, titleOf(hint));
    setText(this.count, hasSteps ? hintText.stepOf(step, stepCount) : '');
    this.answer.hidden = !finding || step > 0;
    setText(this.answer, keysText.tooltip(hintText.showAnswer(), hintKey));
    this.previous.hidden = this.next.hidden = !hasSteps;
    this.previous.ariaDisabled = String(step <= 1);
    this.next.title = keysText.tooltip(hintText.nextStep(), hintKey);
    const advice = canAct && step === stepCount ? howToAct(hint, openKey) : '';
    this.showText(describeHint(grid, hint, step), advice);
  }

  private showText(text: string, advice = ''): void {
    if (text + advice === this.shownText) return;
    this.shownText = text + advice;
    this.text.replaceChildren(
      ...withSigns(text),
      ...(advice ? [' ', element('span', { class: 'muted' }, advice)] : []),
    );
  }
}
