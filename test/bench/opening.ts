import { rmSync } from 'node:fs';
import { Editor } from '../support/editor';
import { storeBeginnerGames } from '../support/games';
import { becomes } from '../support/until';
import { median, ms, report } from './report';

const RELOADS = 9;
const OPENINGS = 3;
const GAMES = 10_000;
const EMPTY = 'Probe: Empty Webview';
const NEW_GAME = 'Minesweeper: New Game';
const STATISTICS = 'Minesweeper: Show Statistics';

// The workbench notes the last key, and a webview's outer frame when its page has painted what is wanted.
const STOPWATCH = `{
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('keydown', () => (window.pressedAt = now()), true);
  const look = () => {
    const page = document.querySelector('#active-frame')?.contentDocument;
    if (page?.querySelector(top.wanted)) setTimeout(() => (top.shownAt = now()));
    else requestAnimationFrame(look);
  };
  if (parent === top && location.pathname.includes('/webview/')) requestAnimationFrame(look);
}`;

async function timeToShow(editor, command, wanted = '[role="gridcell"], .summary dd') {
  await editor.page.evaluate((selector) => void Object.assign(window, { wanted: selector }), wanted);
  await editor.openPalette(command);
  await editor.quickRow(command).waitFor();
  // As for a person, the palette has finished drawing before Enter.
  await editor.page.waitForTimeout(400);
  await editor.page.keyboard.press('Enter');
  // Looking for the page while it loads would slow it down.
  await editor.page.waitForTimeout(900);
  const time = await (
    await editor.page.waitForFunction('window.shownAt > pressedAt && shownAt - pressedAt')
  ).jsonValue();
  await editor.run('View: Close All Editors');
  await becomes(() => editor.page.locator('iframe.webview').count(), 0);
  return time;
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

async function freshWindow(editor) {
  await editor.reload();
  // The editor's own start-up is not what is measured.
  await editor.page.waitForTimeout(5000);
}

async function measure(editor, hasRecords) {
  const times = {};
  const note = (name, time) => (times[name] ??= []).push(time);
  const open = async (name, command, wanted?) => note(name, await timeToShow(editor, command, wanted));
  for (let reload = 0; reload < RELOADS; reload++) {
    await freshWindow(editor);
    await open('firstEmpty', EMPTY);
    await freshWindow(editor);
    await open('firstBoard', NEW_GAME);
    note('activation', await activationTime(editor));
    if (hasRecords) await open('firstStatistics', STATISTICS);
    await timeToShow(editor, EMPTY);
    for (let opening = 0; opening < OPENINGS; opening++) {
      await open('empty', EMPTY);
      await open('board', NEW_GAME);
      if (hasRecords) await open('statistics', STATISTICS);
    }
    if (hasRecords) await open('charts', STATISTICS, '.chart canvas');
  }
  return Object.fromEntries(Object.entries<number[]>(times).map(([name, values]) => [name, median(values)]));
}

function reportBoards({ empty, board, firstEmpty, firstBoard }) {
  for (const [name, time, plain] of [
    ['  command to board / to an empty webview', board, empty],
    ["  the same as a window's first, with activation", firstBoard, firstEmpty],
  ])
    report(name, `${ms(time)} / ${ms(plain)}, ×${(time / plain).toFixed(2)}`, '×1.3', time <= 1.3 * plain);
}

async function main() {
  const editor = await Editor.launch({ probe: true });
  await editor.page.context().addInitScript(STOPWATCH);
  const none = await measure(editor, false);
  report('With no games: activation', ms(none.activation), '20 ms', none.activation <= 20);
  reportBoards(none);

  rmSync(editor.installation.storage, { recursive: true });
  await storeBeginnerGames(editor.installation.storage, GAMES);
  const many = await measure(editor, true);
  report(`With ${GAMES} games: activation`, ms(many.activation), '20 ms', many.activation <= 20);
  reportBoards(many);
  report('  command to statistics', ms(many.statistics), '300 ms', many.statistics <= 300);
  report(
    '  the same, with the records not yet read',
    ms(many.firstStatistics),
    '300 ms',
    many.firstStatistics <= 300,
  );
  report('  command to their charts', ms(many.charts));
  await editor.close();
}

main();
