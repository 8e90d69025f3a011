import { rmSync } from 'node:fs';
import { Editor } from '../support/editor';
import { storeBeginnerGames } from '../support/games';
import { becomes, eventually } from '../support/until';
import { median, ms, report } from './report';

const RELOADS = 5;
const OPENINGS = 4;
const GAMES = 10_000;

// Every frame notes the last click in it, and when its first square or figure has been painted.
const STOPWATCH = `{
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('pointerup', () => (window.clickedAt = now()), true);
  const look = () => {
    if (document.querySelector('[role="gridcell"], .summary dd')) setTimeout(() => (window.shownAt = now()));
    else requestAnimationFrame(look);
  };
  if (window !== top && location.pathname.includes('fake')) requestAnimationFrame(look);
}`;

async function timeToShow(editor, command) {
  await editor.run(command);
  const start = await editor.page.evaluate('window.clickedAt');
  // Looking for the page while it loads would slow it down.
  await editor.page.waitForTimeout(1200);
  const end = await eventually(() => editor.panel.evaluate('window.shownAt.valueOf()'));
  await editor.run('View: Close All Editors');
  await becomes(() => editor.page.locator('iframe.webview').count(), 0);
  return end - start;
}

/** As the editor itself reports it: loading the code, and running `activate`. */
async function activationTime(editor) {
  await editor.run('Developer: Show Running Extensions');
  const text = await editor.page
    .locator('.monaco-list-row', { hasText: 'Minesweeper' })
    .locator('.activation-time')
    .innerText();
  await editor.run('View: Close All Editors');
  return Number(/(\d+)ms/.exec(text)[1]);
}

async function measure(editor) {
  const times = { activation: [], empty: [], first: [], board: [], firstStatistics: [], statistics: [] };
  for (let reload = 0; reload < RELOADS; reload++) {
    await editor.reload();
    // The editor's own start-up, and its first webview, are not what is measured.
    await editor.page.waitForTimeout(4000);
    await timeToShow(editor, 'Probe: Empty Webview');
    times.first.push(await timeToShow(editor, 'Minesweeper: New Game'));
    times.activation.push(await activationTime(editor));
    for (let opening = 0; opening < OPENINGS; opening++) {
      times.empty.push(await timeToShow(editor, 'Probe: Empty Webview'));
      times.board.push(await timeToShow(editor, 'Minesweeper: New Game'));
    }
    if (editor.installation.stored('index').length === 0) continue;
    times.firstStatistics.push(await timeToShow(editor, 'Minesweeper: Show Statistics'));
    times.statistics.push(await timeToShow(editor, 'Minesweeper: Show Statistics'));
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

async function main() {
  const editor = await Editor.launch({ probe: true });
  await editor.page.context().addInitScript(STOPWATCH);
  const none = await measure(editor);
  const ratio = (time, { empty }) => `${ms(time)}, ×${(time / empty).toFixed(2)}`;
  report('Activation', ms(none.activation), '20 ms', none.activation <= 20);
  report('Command to an empty webview', ms(none.empty));
  report('  to the board', ratio(none.board, none), '×1.3', none.board <= 1.3 * none.empty);
  report(
    '  to the first board, with activation',
    ratio(none.first, none),
    '×1.3',
    none.first <= 1.3 * none.empty,
  );

  rmSync(editor.installation.storage, { recursive: true });
  await storeBeginnerGames(editor.installation.storage, GAMES);
  const many = await measure(editor);
  report(`With ${GAMES} games: to an empty webview`, ms(many.empty));
  report(
    '  to the board',
    ratio(many.board, many),
    'as with none, within 10%',
    many.board / many.empty <= (1.1 * none.board) / none.empty,
  );
  report('  to the first board, with activation', ratio(many.first, many));
  report(
    '  to the statistics, the first time',
    ms(many.firstStatistics),
    '300 ms',
    many.firstStatistics <= 300,
  );
  report('  to the statistics again', ms(many.statistics), '300 ms', many.statistics <= 300);
  await editor.close();
}

main();
