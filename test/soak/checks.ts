// What must hold however the game is played.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../src/engine/board';
import { storedGame } from '../support/games';
import { eventually } from '../support/until';

const STATE_NAMES = [...'012345678', 'hidden', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'];

/** The engine's own view: the stored layout and moves, played through anew. */
export async function engineStates(editor, gameId) {
  const latest = await storedGame(editor.installation.storage, gameId);
  return latest && Array.from(Board.after(latest).squares, (state) => STATE_NAMES[state]);
}

/** Waits until the page shows what is stored. Where mines have moved, that also proves that they fit all it showed. */
export async function agrees(editor) {
  const { panel } = editor;
  await eventually(async () => {
    // After a loss the page may show a proof, or hide the mines, in place of the last position.
    for (const name of ['Hide the Reason', 'Show All Mines'])
      if (await panel.button(name).isVisible()) await panel.button(name).click({ timeout: 2000 });
    const stored = await engineStates(editor, await panel.gameId());
    // A game is stored from its first move on, and its clock has not started before that.
    if (stored) assert.deepEqual(await panel.states(), stored);
    else assert.equal(await panel.button('Pause').isEnabled(), false);
  });
}

export async function memory(editor, reading) {
  await editor.run('Probe: Memory');
  const item = editor.page.locator('.statusbar-item[id*="probe"]', { hasText: `${reading}:` });
  const host = Number((await item.innerText()).split(':')[1]) / 2 ** 20;
  await editor.devTools.send('HeapProfiler.collectGarbage');
  const page = (await editor.devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  const { nodes } = await editor.devTools.send('Memory.getDOMCounters');
  return { host, page, nodes };
}

/** The editor itself logs this when a second window opens the same folder. */
const SECOND_WINDOW_LOCK = /EEXIST.*workspaceStorage.*vscode\.lock/;

/** Of all windows. */
export function hostErrors({ userData }) {
  const folder = join(userData, 'logs');
  const logs = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('remoteexthost.log'),
  );
  assert.ok(logs.length > 0, 'the host has a log');
  return logs
    .flatMap((log) => readFileSync(join(folder, log), 'utf8').split('\n'))
    .filter((line) => line.includes('[error]') && !SECOND_WINDOW_LOCK.test(line));
}
