import backIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import type { ComponentChild, VNode } from 'preact';
import { LIST_NAMES } from '../../src/protocol/statistics-page';
import { PAGE_SIZE, type HistoryPage, type ListName } from '../../src/records/history';
import type { Score } from '../../src/records/score';
import { labelsOf } from '../../src/records/standing';
import { formatDate } from '../../src/text/dates';
import { countSlips } from '../../src/text/puzzles';
import { figuresOf, labelName, resultName } from '../../src/text/records';
import { historyText, statisticsText } from '../../src/text/statistics';
import { Button, ToolButton } from '../ui/buttons';
import { Badges } from '../ui/cards';
import type { Props as PageProps } from './controller';
import { Table, type Column } from './table';

type Props = PageProps & { history: HistoryPage; isOfPuzzles?: true };

/** The place among `figuresOf` of what a list is ranked by, where that is not the time. */
const RANKED_FIGURES: Partial<Record<ListName, number>> = { speed: 2, efficiency: 3 };

function withLabels(text: string | number, game: Score): ComponentChild {
  return [
    text,
    game.player && [' · ', <bdi>{game.player}</bdi>],
    <Badges labels={[...labelsOf(game).map(labelName), ...(game.slips ? [countSlips(game.slips)] : [])]} />,
  ];
}

function columnsOf({ page, isOfPuzzles, history: { list, games, page: number } }: Props): Column<Score>[] {
  const linkTo = ({ id, playedAt }: Score): VNode => (
    <Button
      id={id}
      look="link"
      aria-label={statisticsText.reviewGame(playedAt)}
      onClick={() => page.review(id)}
    >
      {statisticsText.review()}
    </Button>
  );
  return [
    list === 'latest'
      ? [statisticsText.result(), (game) => withLabels(resultName(game.result), game)]
      : [statisticsText.rank(), (game, index) => withLabels(number * PAGE_SIZE + index + 1, game)],
    ...figuresOf(games[0])
      .slice(0, isOfPuzzles ? 1 : undefined)
      .map(({ name }, index): Column<Score> => [
        name,
        (game) => figuresOf(game)[index].value,
        index === (RANKED_FIGURES[list] ?? 0) ? 'number' : 'number extra',
      ]),
    [statisticsText.played(), ({ playedAt }) => formatDate(playedAt), 'date muted'],
    ['', linkTo],
  ];
}

/** The latest games or the best ones. In a puzzle only the time counts. The host sends a page of them at a time. */
export function History(props: Props): VNode {
  const { page, history } = props;
  const { games, page: number, count } = history;
  return (
    <>
      <div class="row pages">
        <select
          aria-label={historyText.list()}
          onChange={({ currentTarget }) =>
            page.choose({ list: LIST_NAMES[currentTarget.selectedIndex], page: 0 })
          }
        >
          {LIST_NAMES.slice(0, props.isOfPuzzles ? 2 : undefined).map((name) => (
            <option value={name} selected={name === page.state.choices?.list}>
              {historyText.lists()[name]}
            </option>
          ))}
        </select>
        <span class="muted" role="status">
          {historyText.range(number * PAGE_SIZE + 1, number * PAGE_SIZE + games.length, count)}
        </span>
        <ToolButton
          label={historyText.previous()}
          icon={backIcon}
          aria-disabled={number === 0}
          onClick={() => page.choose({ page: Math.max(0, number - 1) })}
        />
        <ToolButton
          label={historyText.next()}
          icon={nextIcon}
          aria-disabled={(number + 1) * PAGE_SIZE >= count}
          onClick={() => page.choose({ page: number + 1 })}
        />
      </div>
      {games.length > 0 && <Table title={historyText.title()} columns={columnsOf(props)} rows={games} />}
    </>
  );
}
