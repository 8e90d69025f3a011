import type { GameRequest, Snapshot } from '../../src/protocol';
import { badges, button, element, figureList, setText } from '../shared/dom';

/** The alert at the end of a game. It is added to as more becomes known, so that nothing is spoken twice. */
export class ResultAlert {
  readonly element = element('div');
  private readonly celebration = element('p', { class: 'celebration' });
  private shownFor?: string;

  constructor(private readonly request: (request: GameRequest) => void) {
    this.element.hidden = true;
  }

  show({ id, status, result }: Snapshot): void {
    const shownFor = result && id;
    setText(this.celebration, result?.celebration ?? '');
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
    );
    this.element.append(
      element(
        'div',
        { role: 'alert', 'aria-atomic': 'false', class: `card result ${status}` },
        element('div', { class: 'row title' }, title, this.celebration, ...badges(result.labels), ' '),
        figureList(result.figures),
        actions,
      ),
    );
  }
}
