import graphIcon from '@vscode/codicons/src/icons/graph.svg';
import type { Statistics } from '../../src/protocol';
import '../shared/base.css';
import { button, element, figureList, icon, watchTheme } from '../shared/dom';
import { connect, runCommand, send } from '../shared/host';
import { Chart, drawHistogram, drawTimes } from './charts';
import './statistics.css';
import { gamesTable } from './tables';

const groups = element('select', { 'aria-label': 'Level and mode' });
const summary = element('div', { class: 'card summary' });
const times = new Chart('Times', 'Wins by game number, and the best so far');
const histogram = new Chart('Spread', 'How many wins took each time');
const charts = element('div', { class: 'charts' }, times.element, histogram.element);
const tables = element('div', { class: 'tables' });
const header = element(
  'header',
  { class: 'row' },
  element('h1', {}, 'Statistics'),
  groups,
  button('secondary', () => runCommand('exportStatistics'), 'Export CSV'),
  button('secondary', () => runCommand('clearStatistics'), 'Clear'),
);
const records = element('div', { class: 'records', hidden: '' }, header, summary, charts, tables);
const empty = element(
  'div',
  { class: 'empty', hidden: '' },
  icon(graphIcon),
  element('h1', {}, 'No finished games yet'),
  element(
    'p',
    { class: 'muted' },
    'Finish a game, and its time, your win rate and your streaks appear here, for each level.',
  ),
  button('primary', () => runCommand('newGame'), 'New Game'),
);
let shown: Statistics | undefined;

function drawCharts(): void {
  if (!shown || charts.hidden) return;
  drawTimes(times, shown.wins);
  drawHistogram(histogram, shown.wins);
}

function show(statistics: Statistics | undefined): void {
  empty.hidden = statistics !== undefined;
  records.hidden = !statistics;
  // Building the same page again would take the focus from its buttons.
  if (JSON.stringify(statistics) === JSON.stringify(shown)) return;
  shown = statistics;
  if (!statistics) return;
  groups.replaceChildren(
    ...statistics.groups.map(({ key, name }) => element('option', { value: key }, name)),
  );
  groups.value = statistics.group;
  summary.replaceChildren(figureList(statistics.figures));
  charts.hidden = statistics.wins.seconds.length === 0;
  // The charts take longer than all the rest, so the figures are painted first.
  requestAnimationFrame(() => setTimeout(drawCharts));
  tables.replaceChildren(
    gamesTable('Best times', 'Rank', statistics.bestTimes, (_, index) => String(index + 1)),
    gamesTable('Recent games', 'Result', statistics.recent, (row) => row.ending),
  );
}

document.body.append(element('main', {}, records, empty));
groups.addEventListener('change', () => send({ type: 'chooseGroup', group: groups.value }));
watchTheme(drawCharts);
connect((message) => {
  if (message.type === 'statistics') show(message.statistics);
});
