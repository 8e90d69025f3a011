import infoIcon from '@vscode/codicons/src/icons/info.svg';
import type { ShownGrid } from '../../src/engine/orientation';
import type { GameAction } from '../../src/protocol/game-page';
import type { Help, Snapshot } from '../../src/protocol/snapshot';
import { describeJob, describeNotice, gameText } from '../../src/text/game';
import { OddsLegend } from '../board/odds-legend';
import { HintCard } from '../hints/hint-card';
import { button, element, icon } from '../shared/dom';
import type { Controls } from './outbox';

/** Hints, notices, progress and the legend of the odds. */
export class HelpArea {
  readonly element = element('div', { class: 'help' });
  readonly hint = new HintCard((by) => this.controls.perform(by > 0 ? 'hint' : 'previousHintStep'));
  private readonly legend = new OddsLegend();
  /** Each part is built again only when its words change, so its buttons keep the focus. */
  private readonly parts = new Map<string, { words?: string; node: HTMLElement }>();

  constructor(private readonly controls: Controls) {}

  show({ squares, help, pause }: Snapshot, grid: ShownGrid): void {
    const { slowJob, notice, offer, hint, odds }: Partial<Help> = pause ? { slowJob: help.slowJob } : help;
    this.update('progress', slowJob && describeJob(slowJob), (text) =>
      element(
        'div',
        { class: 'card progress' },
        element('div', {}, text),
        this.button('secondary', 'cancelJobs', gameText.cancel()),
      ),
    );
    this.update('notice', notice && describeNotice(notice), (text) =>
      card(infoIcon, element('p', {}, text), ...(offer ? [this.offerButtons(offer)] : [])),
    );
    this.hint.show(grid, hint, help.hintStep, true);
    this.legend.show(grid, squares, odds);
    if (!this.legend.element.parentNode) this.element.append(this.hint.element, this.legend.element);
  }

  private offerButtons({ fewerMines, otherLogic }: NonNullable<Help['offer']>): HTMLElement {
    return element(
      'div',
      { class: 'row' },
      ...(otherLogic ? [this.button('primary', 'otherLogic', gameText.tryLogic(otherLogic))] : []),
      this.button(otherLogic ? 'secondary' : 'primary', 'classic', gameText.playClassic()),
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
  return element('div', { class: 'card notice' }, icon(markup), element('div', {}, ...content));
}
