import graphIcon from '@vscode/codicons/src/icons/graph.svg';
import type { ToStatisticsPage } from '../../src/protocol/statistics-page';
import type { Statistics } from '../../src/records/statistics';
import { modeName } from '../../src/text/modes';
import { resultName } from '../../src/text/records';
import { chartText, statisticsText, totalFigures } from '../../src/text/statistics';
import { describeFigures, speechText } from '../../src/text/speech';
import { levelName } from '../../src/text/units';
import '../shared/base.css';
import { button, element, figureList, icon, watchTheme } from '../shared/dom';
import { listenToHost } from '../shared/host';
import { announce, liveRegion, whenScreenReaderIsReady } from '../shared/speech';
import { send } from './channel';
import { Chart, drawHistogram, drawTimes } from './charts';
import './statistics.css';
import { gamesTable } from './tables';

const groups = element('select', { 'aria-label': statisticsText.group() });
const summary = element('div', { class: 'card summary' });
const times = new Chart(chartText.times(), chartText.timesNote());
const histogram = new Chart(chartText.spread(), chartText.spreadNote());
const charts = element('div', { class: 'charts' }, times.element, histogram.element);
const tables = element('div', { class: 'tables' });
const header = element(
  'header',
  { class: 'row' },
  element('h1', {}, statisticsText.title()),
  groups,
  button(
    'secondary',
    () => send({ type: 'command', command: 'exportStatistics' }),
    statisticsText.exportCsv(),
  ),
  button('secondary', () => send({ type: 'command', command: 'clearStatistics' }), statisticsText.clear()),
);
const records = element('div', { class: 'records', hidden: '' }, header, summary, charts, tables);
const empty = element(
  'div',
  { class: 'empty', hidden: '' },
  icon(graphIcon),
  element('h1', {}, statisticsText.emptyTitle()),
  element('p', { class: 'muted' }, statisticsText.emptyNote()),
  button('primary', () => send({ type: 'command', command: 'newGame' }), statisticsText.newGame()),
);
let shown: Statistics | undefined;
let isLoaded = false;

function drawCharts(): void {
  if (!shown || charts.hidden) return;
  drawTimes(times, shown.wins);
  drawHistogram(histogram, shown.wins);
}

function groupName({ size, mode }: Statistics['groups'][number]): string {
  return `${levelName(size)} · ${modeName(mode)}`;
}

/** The page opens with the focus on nothing, so a screen reader would have nothing to say. */
function announceSummary(): void {
  if (!isLoaded || !document.hasFocus() || document.activeElement !== document.body) return;
  const group = shown?.groups.find(({ key }) => key === shown?.group);
  announce(
    shown && group
      ? `${speechText.items([statisticsText.title(), groupName(group)])} ${describeFigures(totalFigures(shown.totals))}`
      : speechText.items([statisticsText.title(), statisticsText.emptyTitle()]),
  );
}

function show(statistics: Statistics | undefined): void {
  empty.hidden = statistics !== undefined;
  records.hidden = !statistics;
  // Building the same page again would take the focus from its buttons.
  if (JSON.stringify(statistics) === JSON.stringify(shown)) return;
  shown = statistics;
  if (!statistics) return;
  groups.replaceChildren(
    ...statistics.groups.map((group) => element('option', { value: group.key }, groupName(group))),
  );
  groups.value = statistics.group;
  summary.replaceChildren(figureList(totalFigures(statistics.totals)));
  charts.hidden = statistics.wins.seconds.length === 0;
  // The charts take longer than all the rest, so the figures are painted first.
  requestAnimationFrame(() => setTimeout(drawCharts));
  tables.replaceChildren(
    gamesTable(statisticsText.bestTimes(), statisticsText.rank(), statistics.bestTimes, (_, index) =>
      String(index + 1),
    ),
    gamesTable(statisticsText.recentGames(), statisticsText.result(), statistics.recent, ({ result }) =>
      resultName(result),
    ),
  );
}

document.body.append(element('main', {}, records, empty, liveRegion));
groups.addEventListener('change', () => send({ type: 'chooseGroup', group: groups.value }));
watchTheme(drawCharts);
send({ type: 'ready' });
window.addEventListener('focus', announceSummary);
listenToHost(({ statistics }: ToStatisticsPage) => {
  show(statistics);
  if (isLoaded) return;
  whenScreenReaderIsReady(() => {
    isLoaded = true;
    announceSummary();
  });
});
