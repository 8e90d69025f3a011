import type { Score } from '../../src/records/score';
import { standingOf } from '../../src/records/standing';
import { formatDate } from '../../src/text/dates';
import { figuresOf, labelName } from '../../src/text/records';
import { statisticsText } from '../../src/text/statistics';
import { badges, button, element } from '../shared/dom';
import { send } from './channel';

type Content = (Node | string)[];

export interface Column<Row> {
  heading: string;
  style?: string;
  cell(row: Row, index: number): Content;
}

/** The first column names the rows. */
export function tableOf<Row>(title: string, columns: Column<Row>[], rows: Row[]): HTMLElement {
  const head = columns.map(({ heading, style = '' }) =>
    heading ? element('th', { scope: 'col', class: style }, heading) : element('td'),
  );
  const body = rows.map((row, index) =>
    element(
      'tr',
      {},
      ...columns.map((column, place) =>
        place === 0
          ? element('th', { scope: 'row' }, ...column.cell(row, index))
          : element('td', { class: column.style ?? '' }, ...column.cell(row, index)),
      ),
    ),
  );
  return element(
    'table',
    { 'aria-label': title },
    element('thead', {}, element('tr', {}, ...head)),
    element('tbody', {}, ...body),
  );
}

export function section(title: string, ...content: Content): HTMLElement {
  return element('section', {}, element('h2', {}, title), ...content);
}

export function note(text: string): HTMLElement {
  return element('p', { class: 'muted' }, text);
}

/** An unfinished game is offered to resume, since its review would give it away. */
export function linkTo({ id, result, playedAt }: Score, label?: string): HTMLElement {
  const isUnfinished = result === 'unfinished';
  const link = button(
    'link',
    () => send({ type: 'open', command: isUnfinished ? 'unfinishedGames' : 'reviewGame', argument: id }),
    label ?? (isUnfinished ? statisticsText.resume() : statisticsText.review()),
  );
  const purpose = isUnfinished ? statisticsText.resumeGame(playedAt) : statisticsText.reviewGame(playedAt);
  if (label) link.title = purpose;
  else link.ariaLabel = purpose;
  return link;
}

export function labelsOf(game: Score): Content {
  return badges(standingOf(game).labels.map(labelName));
}

/** `games` is not empty. */
export function gamesTable(title: string, leading: Column<Score>[], games: Score[]): HTMLElement {
  const figures = figuresOf(games[0]).map(({ name }, index): Column<Score> => ({
    heading: name,
    style: index > 0 ? 'number rate' : 'number',
    cell: (game) => [figuresOf(game)[index].value],
  }));
  return tableOf(
    title,
    [
      ...leading,
      ...figures,
      {
        heading: statisticsText.played(),
        style: 'date muted',
        cell: ({ playedAt }) => [formatDate(playedAt)],
      },
      { heading: '', style: 'number', cell: (game) => [linkTo(game)] },
    ],
    games,
  );
}
