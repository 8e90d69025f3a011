import type { GameRow } from '../../src/protocol';
import { badges, button, element } from '../shared/dom';
import { send } from '../shared/host';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** `first` fills the leading column: a rank, or the result. */
export function gamesTable(
  title: string,
  firstHeading: string,
  rows: GameRow[],
  first: (row: GameRow, index: number) => string,
): HTMLElement {
  const heading = element('h2', {}, title);
  if (rows.length === 0) {
    return element(
      'section',
      {},
      heading,
      element('p', { class: 'muted' }, 'Win a game without help to set one.'),
    );
  }
  const header = (name: string, style = ''): HTMLElement =>
    element('th', { scope: 'col', class: style }, name);
  const head = element(
    'tr',
    {},
    header(firstHeading),
    ...rows[0].figures.map(({ name }) => header(name, 'number')),
    header('Played', 'date'),
    element('td'),
  );
  const body = rows.map((row, index) => {
    const date = dates.format(row.endedAt);
    const review = button('link', () => send({ type: 'review', gameId: row.id }), 'Review');
    review.ariaLabel = `Review the game of ${date}`;
    return element(
      'tr',
      {},
      element('th', { scope: 'row' }, first(row, index), ...badges(row.labels)),
      ...row.figures.map(({ value }) => element('td', { class: 'number' }, value)),
      element('td', { class: 'date muted' }, date),
      element('td', { class: 'number' }, review),
    );
  });
  const table = element(
    'table',
    { 'aria-label': title },
    element('thead', {}, head),
    element('tbody', {}, ...body),
  );
  return element('section', {}, heading, table);
}
