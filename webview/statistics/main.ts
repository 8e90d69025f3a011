import graphIcon from '@vscode/codicons/src/icons/graph.svg';
import type { StatisticsCommand, ToStatisticsPage } from '../../src/protocol/statistics-page';
import type { Statistics } from '../../src/records/statistics';
import { chartText, groupName, statisticsText, totalFigures } from '../../src/text/statistics';
import { describeFigures, speechText } from '../../src/text/speech';
import { claimText } from '../../src/text/transfer';
import { paragraphOf } from '../../src/text/units';
import '../shared/base.css';
import { button, element, figureList, icon, watchTheme } from '../shared/dom';
import { listenToHost, remember } from '../shared/host';
import { announce, liveRegion, whenScreenReaderIsReady } from '../shared/speech';
import { send } from './channel';
import { Chart, drawHistogram, drawTimes } from './charts';
import { HistoryList } from './history';
import { bestTimesOf, overviewOf, recordsOf, timingOf } from './sections';
import './statistics.css';

const overview = element('div');
const level = element('h2', { class: 'level-title' });
const summary = element('div', { class: 'card summary' });
const times = new Chart(chartText.times(), chartText.timesNote());
const histogram = new Chart(chartText.spread(), chartText.spreadNote());
const charts = element('div', { class: 'charts' }, times.element, histogram.element);
const tables = element('div', { class: 'tables' });
const timing = element('div');
const history = new HistoryList();

function commandButton(command: StatisticsCommand, label: string, style = 'secondary'): HTMLElement {
  return button(style, () => send({ type: 'command', command }), label);
}

const header = element(
  'header',
  { class: 'row' },
  element('h1', {}, statisticsText.title()),
  commandButton('importReplays', statisticsText.importReplays()),
  commandButton('backUp', statisticsText.backUp()),
  commandButton('restore', statisticsText.restore()),
  commandButton('exportStatistics', statisticsText.exportCsv()),
  commandButton('clearStatistics', statisticsText.clear()),
);
const unclaimedNote = element('span');
const unclaimed = element(
  'div',
  { class: 'card row unclaimed' },
  unclaimedNote,
  button('primary', () => send({ type: 'claim' }), claimText.claim()),
);
const records = element(
  'div',
  { class: 'records', hidden: '' },
  ...[
    header,
    unclaimed,
    overview,
    element('div', {}, level, summary),
    charts,
    tables,
    timing,
    history.element,
  ],
);
const empty = element(
  'div',
  { class: 'empty', hidden: '' },
  icon(graphIcon),
  element('h1', {}, statisticsText.emptyTitle()),
  element('p', { class: 'muted' }, statisticsText.emptyNote()),
  commandButton('newGame', statisticsText.newGame(), 'primary'),
  element(
    'div',
    { class: 'row' },
    commandButton('importReplays', statisticsText.importReplays(), 'link'),
    commandButton('restore', statisticsText.restore(), 'link'),
  ),
);
let shown: Statistics | undefined;
let isLoaded = false;

function drawCharts(): void {
  if (!shown || charts.hidden) return;
  drawTimes(times, shown.wins);
  drawHistogram(histogram, shown.wins);
}

/** The page opens with the focus on nothing, so a screen reader would have nothing to say. */
function announceSummary(): void {
  if (!isLoaded || !document.hasFocus() || document.activeElement !== document.body) return;
  const group = shown?.groups.find(({ key }) => key === shown?.group);
  announce(
    shown && group
      ? paragraphOf(
          speechText.items([statisticsText.title(), groupName(group.size, group.mode)]),
          describeFigures(totalFigures(shown.totals)),
        )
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
  const focusedId = document.activeElement?.id ?? '';
  const group = statistics.groups.find(({ key }) => key === statistics.group);
  unclaimed.hidden = statistics.unclaimed === 0;
  unclaimedNote.textContent = claimText.waiting(statistics.unclaimed);
  overview.replaceChildren(overviewOf(statistics));
  document.getElementById(focusedId)?.focus();
  level.textContent = group ? groupName(group.size, group.mode) : '';
  summary.replaceChildren(figureList(totalFigures(statistics.totals)));
  charts.hidden = statistics.wins.seconds.length === 0;
  // The charts take longer than all the rest, so the figures are painted first.
  requestAnimationFrame(() => setTimeout(drawCharts));
  tables.replaceChildren(...recordsOf(statistics), bestTimesOf(statistics));
}

document.body.append(element('main', {}, records, empty, liveRegion));
watchTheme(drawCharts);
send({ type: 'ready' });
window.addEventListener('focus', announceSummary);
listenToHost((message: ToStatisticsPage) => {
  if (message.type === 'techniqueTimes') {
    const node = timingOf(message.times);
    if (node.textContent !== timing.textContent) timing.replaceChildren(node);
    return;
  }
  const { statistics, choices } = message;
  remember({ choices });
  show(statistics);
  if (statistics) history.show(statistics, message.history, choices.query?.filters ?? {});
  if (isLoaded) return;
  whenScreenReaderIsReady(() => {
    isLoaded = true;
    announceSummary();
  });
});
