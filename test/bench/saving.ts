import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Editor } from '../support/editor';
import { filesIn, storeBeginnerGames } from '../support/games';
import { newWorkspace, openWindow } from '../support/window';
import { median, ms, report } from './report';
import { safeSquares, timedClick } from './timing';

const WINS = 15;
const CLICKS_AFTER = 8;
const IDLE_SECONDS = 10;
const RESTORES = 50;

/** Wins a game, starts the next at once, and times the winning click and the slowest of those that follow. */
async function winAndPlayOn(editor) {
  const { panel } = editor;
  const hiddenOf = async (squares) => {
    const states = await panel.states();
    return squares.filter((square) => states[square] === 'hidden');
  };
  let ending;
  await panel.click(27);
  const safe = await safeSquares(editor);
  for (let hidden; (hidden = await hiddenOf(safe)).length > 0;)
    ending = (await timedClick(panel, hidden[0])).updated;

  await panel.restart();
  const after = [(await timedClick(panel, 27)).updated];
  const nextSafe = await safeSquares(editor);
  for (let hidden; after.length < CLICKS_AFTER && (hidden = await hiddenOf(nextSafe)).length > 0;)
    after.push((await timedClick(panel, hidden[0])).updated);
  await panel.restart();
  return { ending, slowest: Math.max(...after) };
}

async function endings(count) {
  const editor = await Editor.launch({
    host: 'node',
    prepare: ({ storage }) => storeBeginnerGames(storage, count),
  });
  await editor.newGame();
  const runs = [];
  while (runs.length < WINS) runs.push(await winAndPlayOn(editor));
  await editor.close();
  const [ending, slowest] = ['ending', 'slowest'].map((name) => median(runs.map((run) => run[name])));
  report(`With ${count} games: the winning click`, ms(ending));
  report(
    '  slowest click after it, median / worst',
    `${ms(slowest)} / ${ms(Math.max(...runs.map((run) => run.slowest)))}`,
  );
  return ending + slowest;
}

async function idleSecond() {
  const settings = { 'minesweeper.rows': 255, 'minesweeper.columns': 255, 'minesweeper.mines': 13_000 };
  const editor = await Editor.launch({ host: 'node', settings });
  await (await editor.newGame()).click(260);
  await safeSquares(editor);
  // No file is written twice, so the files that appear are all that is written.
  const before = new Set(editor.installation.stored(''));
  const sizes = new Map();
  for (const end = Date.now() + IDLE_SECONDS * 1000; Date.now() < end; await editor.page.waitForTimeout(20)) {
    for (const path of editor.installation.stored(''))
      if (!before.has(path))
        sizes.set(path, statSync(path, { throwIfNoEntry: false })?.size ?? sizes.get(path) ?? 0);
  }
  await editor.close();
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0) / IDLE_SECONDS;
  report('Written in an idle second on 255×255', `${bytes} bytes`, '300 bytes', bytes <= 300);
}

async function restores() {
  const [root, workspace] = [mkdtempSync(join(tmpdir(), 'minesweeper-')), newWorkspace()];
  for (let restore = 0; restore <= RESTORES; restore++) {
    const window = openWindow(filesIn(root), workspace);
    await (restore === 0 ? window.start(['.*.']) : window.session.restore());
    await window.open(0, 0);
  }
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.json'),
  );
  rmSync(root, { recursive: true });
  report(`Files after ${RESTORES} restores of a game, with moves`, files.length, '2', files.length <= 2);
}

async function main() {
  const [few, many] = [await endings(100), await endings(100_000)];
  report('  both together, to those with 100', `×${(many / few).toFixed(2)}`, '×1.3', many <= 1.3 * few);
  await idleSecond();
  await restores();
}

main();
