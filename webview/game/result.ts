import type { GameRequest, Snapshot } from '../../src/protocol';
import { badges, button, element, figureList, setText } from '../shared/dom';
import { send } from '../shared/host';
import { explanation } from './help';

/** The alert at the end of a game. It is added to as more becomes known, so that nothing is spoken twice. */
export class ResultAlert {
  readonly element = element('div');
  private readonly celebration = element('p', { class: 'celebration' });
  private readonly verdict = element('div', { class: 'verdict' });
  private shownFor?: string;

  constructor(private readonly request: (request: GameRequest) => void) {
    this.element.hidden = true;
  }

  show({ id, status, result }: Snapshot): void {
    const shownFor = result && id;
    setText(this.celebration, result?.celebration ?? '');
    if (shownFor !== this.shownFor || !result?.verdict) this.verdict.replaceChildren();
    if (result?.verdict && !this.verdict.hasChildNodes()) {
      const { kind, text, hint } = result.verdict;
      this.verdict.append(
        ...(kind === 'mistake' && hint ? explanation({ ...hint, text: `${text} ${hint.text}` }) : [text]),
      );
    }
    if (shownFor === this.shownFor) return;
    this.shownFor = shownFor;
    this.element.hidden = !result;
    this.element.replaceChildren();
    if (!result) return;

    const title = element('h2', {}, status === 'won' ? 'You won' : 'You lost', ' ');
    const actions = element(
      'div',
      { class: 'row actions' },
      button('primary', () => this.request('newGame'), 'Play Again'),
      button('secondary', () => send({ type: 'review', gameId: id }), 'Review'),
    );
    this.element.append(
      element(
        'div',
        { role: 'alert', 'aria-atomic': 'false', class: `card result ${status}` },
        element('div', { class: 'row title' }, title, this.celebration, ...badges(result.labels), ' '),
        figureList(result.figures),
        actions,
        this.verdict,
      ),
    );
  }
}
