// The tables of the statistics page, but for the history.
import { bbbvPerSecond, efficiency } from '../../src/engine/measures';
import type { Score } from '../../src/records/score';
import type { Statistics } from '../../src/records/statistics';
import type { TechniqueTimes } from '../../src/records/technique-times';
import { formatNumber } from '../../src/text/numbers';
import { formatRate, formatShare, formatWinRate, NO_FIGURE } from '../../src/text/records';
import {
  describeTiming,
  groupName,
  recordsText,
  statisticsText,
  timingText,
} from '../../src/text/statistics';
import { techniqueName } from '../../src/text/techniques';
import { formatSeconds } from '../../src/text/units';
import { button, element, setPressed } from '../shared/dom';
import { send } from './channel';
import { gamesTable, labelsOf, linkTo, note, section, tableOf, type Column } from './tables';

function recordLink(game: Score | undefined, valueOf: (game: Score) => string): (Node | string)[] {
  return [game ? linkTo(game, valueOf(game)) : NO_FIGURE];
}

const timeOf = ({ timeMs }: Score): string => formatSeconds(timeMs);

export function overviewOf({ groups, group: chosen }: Statistics): HTMLElement {
  const choose = ({ key, size, mode }: Statistics['groups'][number]): HTMLElement => {
    const node = button(
      'link level',
      () => send({ type: 'choose', choices: { group: key } }),
      groupName(size, mode),
    );
    node.id = `level-${key}`;
    setPressed(node, key === chosen);
    return node;
  };
  const table = tableOf(
    statisticsText.overview(),
    [
      { heading: statisticsText.group(), cell: (group) => [choose(group)] },
      {
        heading: statisticsText.games(),
        style: 'number',
        cell: ({ games, imported }) => [formatNumber(games + imported)],
      },
      {
        heading: statisticsText.winRate(),
        style: 'number',
        cell: ({ games, wins }) => [formatWinRate(wins, games)],
      },
      {
        heading: statisticsText.bestTime(),
        style: 'number',
        cell: ({ best }) => [best ? timeOf(best) : NO_FIGURE],
      },
    ],
    groups.filter(({ key, isUnclaimed }) => !isUnclaimed || key === chosen),
  );
  return element('section', {}, table);
}

export function recordsOf({ records, recent }: Statistics): HTMLElement[] {
  if (recent.count === 0) return [];
  const names = recordsText.measures();
  const rows = [
    { key: 'time', valueOf: timeOf, mean: formatSeconds(recent.timeMs ?? 0) },
    {
      key: 'speed',
      valueOf: (game: Score) => formatRate(bbbvPerSecond(game)),
      mean: formatRate(recent.speed),
    },
    {
      key: 'efficiency',
      valueOf: (game: Score) => formatShare(efficiency(game)),
      mean: formatShare(recent.efficiency),
    },
  ] as const;
  const columns: Column<(typeof rows)[number]>[] = [
    { heading: '', cell: ({ key }) => [names[key]] },
    {
      heading: recordsText.withFlags(),
      style: 'number',
      cell: ({ key, valueOf }) => recordLink(records.flags[key], valueOf),
    },
    {
      heading: recordsText.noFlag(),
      style: 'number',
      cell: ({ key, valueOf }) => recordLink(records.noFlag[key], valueOf),
    },
    { heading: recordsText.recent(recent.count), style: 'number', cell: ({ mean }) => [mean] },
  ];
  return [section(recordsText.title(), tableOf(recordsText.title(), columns, [...rows]))];
}

export function bestTimesOf({ bestTimes }: Statistics): HTMLElement {
  const title = statisticsText.bestTimes();
  const rank: Column<Score> = {
    heading: statisticsText.rank(),
    cell: (game, index) => [String(index + 1), ...labelsOf(game)],
  };
  return section(
    title,
    bestTimes.length > 0 ? gamesTable(title, [rank], bestTimes) : note(statisticsText.noBestTime()),
  );
}

export function timingOf(times: TechniqueTimes): HTMLElement {
  const table = tableOf(
    timingText.title(),
    [
      { heading: timingText.technique(), cell: ({ technique }) => [techniqueName(technique)] },
      {
        heading: timingText.lost(),
        style: 'number',
        cell: ({ lostMsPerGame }) => [formatSeconds(lostMsPerGame)],
      },
      { heading: timingText.each(), style: 'number', cell: ({ meanMs }) => [formatSeconds(meanMs)] },
      { heading: timingText.moves(), style: 'number', cell: ({ moves }) => [formatNumber(moves)] },
      {
        heading: '',
        style: 'number',
        cell: ({ technique }) => {
          const drill = button(
            'link',
            () => send({ type: 'open', command: 'learn', argument: technique }),
            timingText.drill(),
          );
          drill.ariaLabel = timingText.drillOf(technique);
          return [drill];
        },
      },
    ],
    times.techniques,
  );
  return section(
    timingText.title(),
    note(describeTiming(times)),
    ...(times.techniques.length > 0 ? [table] : []),
  );
}
