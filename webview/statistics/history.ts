import backIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import { PAGE_SIZE, type HistoryPage } from '../../src/records/history';
import type { Statistics } from '../../src/records/statistics';
import { filterChoices, historyText } from '../../src/text/history';
import { resultName } from '../../src/text/records';
import { groupName, statisticsText } from '../../src/text/statistics';
import { element, setText, toolButton } from '../shared/dom';
import { playerTimeZone } from '../shared/system';
import { send } from './channel';
import { gamesTable, labelsOf, section } from './tables';

function optionsOf(choices: Record<string, string>): HTMLElement[] {
  return Object.entries(choices).map(([value, name]) => element('option', { value }, name));
}

/** The list of all games, with its filters. The host does the filtering, and sends a page at a time. */
export class HistoryList {
  readonly element: HTMLElement;
  private readonly level = element('select', { name: 'group' });
  private readonly fields: (HTMLSelectElement | HTMLInputElement)[] = [];
  private readonly games = element('div');
  private readonly count = element('span', { class: 'muted', role: 'status' });
  private readonly previous = toolButton(historyText.previous(), backIcon, () => this.ask(this.page - 1));
  private readonly next = toolButton(historyText.next(), nextIcon, () => this.ask(this.page + 1));
  private page = 0;
  private shownKey = '';

  constructor() {
    const labelled = (title: string, field: HTMLSelectElement | HTMLInputElement): HTMLElement => {
      field.ariaLabel = title;
      field.addEventListener('change', () => this.ask(0));
      this.fields.push(field);
      return element('label', {}, element('small', { class: 'muted' }, title), field);
    };
    const filters = element(
      'div',
      { class: 'row filters' },
      labelled(historyText.level(), this.level),
      ...Object.entries(filterChoices()).map(([name, { title, choices }]) =>
        labelled(title, element('select', { name }, ...optionsOf(choices))),
      ),
      labelled(historyText.from(), element('input', { type: 'date', name: 'from' })),
      labelled(historyText.to(), element('input', { type: 'date', name: 'to' })),
    );
    this.element = section(
      historyText.title(),
      filters,
      this.games,
      element('div', { class: 'row pages' }, this.count, this.previous, this.next),
    );
  }

  show({ groups }: Statistics, history: HistoryPage, filters: Partial<Record<string, string>>): void {
    const key = JSON.stringify([groups.map((group) => group.key), history, filters]);
    if (key === this.shownKey) return;
    this.shownKey = key;
    const { games, page, count } = history;
    const levels = groups.map(({ key: value, size, mode }) => [value, groupName(size, mode)] as const);
    this.level.replaceChildren(...optionsOf({ '': historyText.all(), ...Object.fromEntries(levels) }));
    for (const field of this.fields) {
      const value = filters[field.name];
      // A date that is being typed is not a value yet.
      if (value !== undefined && (field === this.level || field !== document.activeElement))
        field.value = value;
    }
    this.page = page;
    this.previous.ariaDisabled = String(page === 0);
    this.next.ariaDisabled = String((page + 1) * PAGE_SIZE >= count);
    setText(this.count, historyText.range(page * PAGE_SIZE + 1, page * PAGE_SIZE + games.length, count));
    const table = (): HTMLElement =>
      gamesTable(
        historyText.title(),
        [
          { heading: statisticsText.result(), cell: (game) => [resultName(game.result), ...labelsOf(game)] },
          {
            heading: historyText.level(),
            cell: (game) => [
              groupName(game, game),
              ...(game.player ? [' · ', element('bdi', {}, game.player)] : []),
            ],
          },
        ],
        games,
      );
    this.games.replaceChildren(...(games.length > 0 ? [table()] : []));
  }

  private ask(page: number): void {
    const filters = Object.fromEntries(this.fields.map(({ name, value }) => [name, value]));
    filters.timeZone = playerTimeZone();
    send({ type: 'choose', choices: { query: { filters, page: Math.max(0, page) } } });
  }
}
