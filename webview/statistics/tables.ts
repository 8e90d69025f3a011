import type { Score } from '../../src/records/score';
import { standingOf } from '../../src/records/standing';
import { figuresOf, labelName } from '../../src/text/records';
import { statisticsText } from '../../src/text/statistics';
import { formatDate } from '../../src/text/units';
import { badges, button, element } from '../shared/dom';
import { send } from './channel';

/** An unfinished game is offered to resume, since its review would give it away. */
function linkTo({ id, result, playedAt }: Score): HTMLElement {
  const isUnfinished = result === 'unfinished';
  const link = button(
    'link',
    () => send({ type: 'openGame', command: isUnfinished ? 'unfinishedGames' : 'reviewGame', gameId: id }),
    isUnfinished ? statisticsText.resume() : statisticsText.review(),
  );
  link.ariaLabel = isUnfinished ? statisticsText.resumeGame(playedAt) : statisticsText.reviewGame(playedAt);
  return link;
}

/** `first` fills the leading column: a rank, or the result. */
export function gamesTable(
  title: string,
  firstHeading: string,
  games: Score[],
  first: (game: Score, index: number) => string,
): HTMLElement {
  const heading = element('h2', {}, title);
  if (games.length === 0)
    return element('section', {}, heading, element('p', { class: 'muted' }, statisticsText.noBestTime()));
  const header = (name: string, style = ''): HTMLElement =>
    element('th', { scope: 'col', class: style }, name);
  const head = element(
    'tr',
    {},
    header(firstHeading),
    ...figuresOf(games[0]).map(({ name }) => header(name, 'number')),
    header(statisticsText.played(), 'date'),
    element('td'),
  );
  const body = games.map((game, index) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, first(game, index), ...badges(standingOf(game).labels.map(labelName))),
      ...figuresOf(game).map(({ value }) => element('td', { class: 'number' }, value)),
      element('td', { class: 'date muted' }, formatDate(game.playedAt)),
      element('td', { class: 'number' }, linkTo(game)),
    ),
  );
  const table = element(
    'table',
    { 'aria-label': title },
    element('thead', {}, head),
    element('tbody', {}, ...body),
  );
  return element('section', {}, heading, table);
}
