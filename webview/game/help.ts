import infoIcon from '@vscode/codicons/src/icons/info.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import type { ShownGrid } from '../../src/engine/orientation';
import type { GameAction } from '../../src/protocol/game-page';
import type { Help, Snapshot } from '../../src/protocol/snapshot';
import { describeJob, describeNotice, gameText } from '../../src/text/game';
import { explain, type Explanation } from '../../src/text/hints';
import { OddsLegend } from '../board/odds-legend';
import { button, element, icon } from '../shared/dom';
import type { Controls } from './outbox';

export function paragraphsOf({ text, chain }: Explanation): HTMLElement[] {
  const links = chain.map((link) => element('li', {}, `${link} `));
  return [element('p', {}, text), ...(links.length > 0 ? [element('ol', { class: 'chain' }, ...links)] : [])];
}

/** Hints, notices, progress and the legend of the odds. */
export class HelpArea {
  readonly element = element('div', { class: 'help' });
  private readonly legend = new OddsLegend();
  /** Each part is built again only when its words change, so its buttons keep the focus. */
  private readonly parts = new Map<string, { words?: string; node: HTMLElement }>();

  constructor(private readonly controls: Controls) {}

  show({ squares, help, pause }: Snapshot, grid: ShownGrid): void {
    const { slowJob, notice, offer, hint, odds }: Partial<Help> = pause ? { slowJob: help.slowJob } : help;
    const explanation = hint && explain(grid, hint);
    this.update('progress', slowJob && describeJob(slowJob), (text) =>
      element(
        'div',
        { class: 'card progress' },
        element('div', {}, text),
        this.button('secondary', 'cancelJobs', gameText.cancel()),
      ),
    );
    this.update('notice', notice && describeNotice(notice), (text) =>
      card(infoIcon, element('p', {}, text), ...(offer ? [this.offerButtons(offer.fewerMines)] : [])),
    );
    this.update('hint', explanation?.text, () =>
      card(hintIcon, ...(explanation ? paragraphsOf(explanation) : [])),
    );
    this.legend.show(grid, squares, odds);
    if (!this.legend.element.parentNode) this.element.append(this.legend.element);
  }

  private offerButtons(fewerMines: number | undefined): HTMLElement {
    return element(
      'div',
      { class: 'row' },
      this.button('primary', 'classic', gameText.playClassic()),
      ...(fewerMines ? [this.button('secondary', 'fewerMines', gameText.tryFewerMines(fewerMines))] : []),
    );
  }

  private button(style: string, action: GameAction, label: string): HTMLElement {
    return button(style, () => this.controls.perform(action), label);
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
