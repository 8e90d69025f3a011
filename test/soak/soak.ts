// Seeded random input in the real editor. Usage: npm run soak -- [games] [seed]
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Board } from '../../src/engine/board';
import { seededRandom } from '../../src/engine/random';
import { GAME_FILE } from '../../src/storage/game-file';
import { Editor } from '../support/editor';
import { comesToMatch, eventually } from '../support/until';

const [games = 1000, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const pick = (choices) => choices[random(choices.length)];
const KEYS = [...'hjklhjklnnuuffrso?', 'Enter', 'Enter', 'Enter', ' ', 'Home', 'End', 'PageUp', 'PageDown'];
const STATE_NAMES = [...'012345678', 'hidden', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'];
/** Over the second half of the run. The history keeps a small entry per game. */
const MOST_GROWTH_MB = 3;

const editor = new Editor();
const { panel } = editor;
const done = { clicks: 0, keys: 0, hidings: 0, pauses: 0, settings: 0, interruptedDeals: 0, endings: 0 };

/** The engine's own view: the stored layout and moves, played through anew. */
function engineStates(gameId) {
  const records = editor
    .storedTexts(gameId)
    .map((text) => v.parse(GAME_FILE.schema, JSON.parse(text)).record);
  const [latest] = records.sort((a, b) => b.moves.length - a.moves.length);
  return Array.from(Board.after(latest).squares, (state) => STATE_NAMES[state]);
}

async function agrees() {
  await eventually(async () => {
    // After a loss the page may show a proof, or hide the mines, in place of the last position.
    for (const name of ['Hide the Reason', 'Show All Mines'])
      if (await panel.button(name).isVisible()) await panel.button(name).click();
    assert.deepEqual(await panel.states(), engineStates(await panel.gameId()));
  });
}

async function play() {
  const squares = (await panel.states()).length;
  for (let bursts = 1 + random(4); bursts > 0; bursts--) {
    await editor.page.mouse.click(...(await panel.centre(random(squares))), {
      button: pick(['left', 'left', 'left', 'right', 'middle']),
    });
    await panel.hasFocus();
    const keys = Array.from({ length: random(12) }, () => pick(KEYS));
    await editor.burst(keys);
    done.clicks++;
    done.keys += keys.length;
  }
}

async function disturb() {
  const roll = random(100);
  if (roll < 4) {
    await editor.page.keyboard.press('F7');
    await editor.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await editor.run('View: Close Editor');
    await panel.hasFocus();
    done.hidings++;
  } else if (roll < 14 && (await panel.button('Pause').isEnabled())) {
    await editor.burst(['p', 'Enter', 'f', 'p']);
    await agrees();
    if (await panel.button('Resume').isVisible()) await panel.button('Resume').click();
    done.pauses++;
  } else if (roll < 18) {
    await editor.page.keyboard.press('F9');
    await comesToMatch(
      () => editor.page.locator('.statusbar-item[id*="probe"]').innerText(),
      new RegExp(`settings ${++done.settings}$`),
    );
  }
}

async function nextGame() {
  const before = await panel.gameId();
  await panel.hasFocus();
  // With no-guess boards on, the second F2 arrives while the first click's board is being dealt.
  const interrupts = random(5) === 0;
  await editor.burst(interrupts ? ['F2', 'Enter', 'F2'] : ['F2']);
  await panel.showsOtherThan(before);
  if (interrupts && /No-guess/.test(await panel.text('.mode'))) done.interruptedDeals++;
}

async function memory(reading) {
  await editor.run('Probe: Memory');
  const item = editor.page.locator('.statusbar-item[id*="probe"]', { hasText: `${reading}:` });
  const host = Number((await item.innerText()).split(':')[1]) / 2 ** 20;
  await editor.devTools.send('HeapProfiler.collectGarbage');
  const page = (await editor.devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  const { nodes } = await editor.devTools.send('Memory.getDOMCounters');
  return { host, page, nodes };
}

function hostErrors() {
  const folder = join(editor.installation.profile, 'data', 'logs');
  const logs = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('remoteexthost.log'),
  );
  assert.ok(logs.length > 0, 'the host has a log');
  return logs
    .flatMap((log) => readFileSync(join(folder, log), 'utf8').split('\n'))
    .filter((line) => line.includes('[error]'));
}

async function main() {
  await editor.launch({ probe: true });
  // As it starts, code-server asks for files that it does not ship.
  await editor.page.waitForTimeout(20_000);
  editor.errors.length = 0;
  await editor.newGame();

  const readings = [];
  for (let game = 1; game <= games; game++) {
    await play();
    await disturb();
    await play();
    await agrees();
    if (await panel.text('.result .outcome')) done.endings++;
    await nextGame();
    if (game % Math.ceil(games / 10) > 0) continue;
    const { host, page, nodes } = await memory(readings.length + 1);
    readings.push({ host, page });
    console.log(
      `${game} games: host ${host.toFixed(1)} MB, window with page ${page.toFixed(1)} MB, ${nodes} nodes`,
    );
  }
  console.log(done);
  assert.deepEqual([...editor.errors, ...hostErrors()], []);
  assert.equal(await editor.page.locator('.notification-toast').count(), 0);
  for (const part of ['host', 'page']) {
    const growth = readings.at(-1)[part] - readings[readings.length >> 1][part];
    assert.ok(growth < MOST_GROWTH_MB, `The ${part} grew by ${growth} MB in the second half.`);
  }
  console.log('No error was logged, the page always agreed with the engine, and memory levelled off.');
}

main().finally(() => editor.close());
