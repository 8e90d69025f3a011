import infoIcon from '@vscode/codicons/src/icons/info.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import { plural, type GameRequest, type Help, type Hint, type Snapshot } from '../../src/protocol';
import { ESTIMATE_NOTE } from '../board/names';
import { button, element, icon } from '../shared/dom';

export function explanation({ text, chain }: Hint): HTMLElement[] {
  const links = chain.map((link) => element('li', {}, `${link.text} `));
  return [element('p', {}, text), ...(links.length > 0 ? [element('ol', { class: 'chain' }, ...links)] : [])];
}

/** Below the board: hints, notices and progress. It is a live region, so screen readers hear them. */
export class HelpArea {
  readonly element = element('div', { class: 'help', role: 'status', 'aria-atomic': 'false' });
  /** Each part is built again only when its words change, so it is spoken once. */
  private readonly parts = new Map<string, { words?: string; node: HTMLElement }>();

  constructor(private readonly request: (request: GameRequest) => void) {}

  show({ help, pause }: Snapshot): void {
    const { progress, notice, hint, odds }: Partial<Help> = pause ? { progress: help.progress } : help;
    this.update('progress', progress, (text) =>
      element(
        'div',
        { class: 'card progress' },
        element('div', {}, text),
        this.action('secondary', 'cancelWork', 'Cancel'),
      ),
    );
    this.update('notice', notice?.text, (text) => {
      const fewer = notice?.offer?.fewerMines;
      const offers = [
        this.action('primary', 'classic', 'Play a Classic Board'),
        ...(fewer ? [this.action('secondary', 'fewerMines', `Try ${plural(fewer, 'Mine')}`)] : []),
      ];
      return card(
        infoIcon,
        element('p', {}, text),
        ...(notice?.offer ? [element('div', { class: 'row' }, ...offers)] : []),
      );
    });
    this.update('hint', hint?.text, () => card(hintIcon, ...(hint ? explanation(hint) : [])));
    this.update('estimate', odds?.exact === false ? ESTIMATE_NOTE : undefined, (text) =>
      card(infoIcon, element('p', {}, text)),
    );
  }

  private action(style: string, request: GameRequest, label: string): HTMLElement {
    return button(style, () => this.request(request), label);
  }

  private update(name: string, words: string | undefined, build: (words: string) => HTMLElement): void {
    const part = this.parts.get(name) ?? { node: this.element.appendChild(element('div')) };
    if (words !== part.words) part.node.replaceChildren(...(words ? [build(words)] : []));
    this.parts.set(name, { node: part.node, words });
  }
}

function card(markup: string, ...content: HTMLElement[]): HTMLElement {
  return element('div', { class: 'card' }, icon(markup), element('div', {}, ...content));
}
