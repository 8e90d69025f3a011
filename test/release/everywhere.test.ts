import assert from 'node:assert/strict';
import { NEWEST, OLDEST } from '../../scripts/editor/tools.mjs';
import { useEditor } from '../support/editor';
import { followHints } from '../support/hints';
import { Terminal } from '../support/terminal';
import { becomes, comesToMatch } from '../support/until';

const LATENCY_MS = 150;
const settings = { 'minesweeper.noGuess': true, 'minesweeper.mines': 14 };

function playsSavesAndRestores(editor, host) {
  it('plays a no-guess game, saves it and restores it', async () => {
    const panel = await editor.newGame();
    await followHints(editor, 2);
    await editor.page.keyboard.press('p');
    // A hint may make several moves, and the status bar may be ahead of the page, so each is waited for.
    await panel
      .button('Resume')
      .or(panel.result.filter({ hasText: 'You won' }))
      .waitFor();
    await comesToMatch(() => editor.status(), /Paused$|Won$/);
    const [states, status] = [await panel.states(), await editor.status()];
    await editor.hasSaved(
      await panel.gameId(),
      status.endsWith('Paused') ? /"pausedByPlayer":true/ : /"layout"/,
    );
    const workers = await Promise.all(
      editor.page.workers().map((worker) => worker.evaluate('name').catch(() => '')),
    );
    assert.equal(
      /Minesweeper/.test(workers.join()),
      host === 'web',
      'only the web host has its worker in the browser',
    );

    await editor.reload();
    await becomes(() => panel.states(), states);
    await becomes(() => editor.status(), status);
    if (status.endsWith('Paused')) await panel.button('Resume').click();
    await panel.isUncovered();
    assert.equal(await followHints(editor), 'won');
  });
}

describe(`the Node host of VS Code ${OLDEST}, in Restricted Mode`, () => {
  const editor = useEditor({ version: OLDEST, host: 'node', restricted: true, settings });
  it('is in Restricted Mode', async () => {
    await editor.page.getByRole('button', { name: "No, I don't trust the authors" }).click();
    await editor.page.locator('.monaco-dialog-box').waitFor({ state: 'detached' });
    await editor.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  });
  playsSavesAndRestores(editor, 'node');

  it('lists our settings', async () => {
    await editor.run('Minesweeper: Open Settings');
    await editor.listsOurSettings();
  });
});

describe(`the web host of VS Code ${OLDEST}, with no folder open`, () => {
  playsSavesAndRestores(useEditor({ version: OLDEST, host: 'web', folder: '', settings }), 'web');
});

describe(`the web host of VS Code ${NEWEST}, in a virtual workspace`, () => {
  const editor = useEditor({ version: NEWEST, host: 'web', probe: true, folder: 'probe:/', settings });
  playsSavesAndRestores(editor, 'web');

  it('opens a virtual file, and plays in the terminal', async () => {
    await editor.page.getByRole('treeitem', { name: 'virtual.mbf' }).click();
    await becomes(() => editor.panel.size(), { rows: 2, columns: 3 });
    const terminal = new Terminal(editor);
    await terminal.open();
    for (const line of ['6', '6', '8', '3,3']) await terminal.enter(line);
    assert.equal((await terminal.states(6))[14], '0');
  });
});

describe(`the Node host of VS Code ${NEWEST}, far away`, () => {
  const line = { delayMs: 0, cut: undefined };
  const editor = useEditor({ version: NEWEST, host: 'node', settings, line });
  const { panel } = editor;
  playsSavesAndRestores(editor, 'node');

  it('shows a press without hearing from the host', async () => {
    await panel.restart();
    let mend;
    line.cut = new Promise((resolve) => (mend = resolve));
    await panel.hover(27);
    await editor.page.mouse.down();
    await becomes(() => panel.cell(27).getAttribute('class'), 'pressed');
    await editor.page.mouse.up();
    mend();
    await becomes(() => panel.state(27), '0');
  });

  it(`drops and reorders no move with ${LATENCY_MS} ms on every message`, async () => {
    line.delayMs = LATENCY_MS;
    await panel.restart();
    await editor.page.keyboard.press('Control+Home');
    await editor.burst([...'flffflfflfjf']);
    for (const square of [63, 62, 63, 61])
      await editor.page.mouse.click(...(await panel.centre(square)), { button: 'right' });
    const squares = [0, 1, 1, 1, 2, 2, 3, 11, 63, 62, 63, 61];
    await editor.hasSavedMoves(
      await panel.gameId(),
      squares.map((square) => ({ kind: 'flag', square, timeMs: 0 })),
    );
    await becomes(
      async () => (await panel.states()).flatMap((state, square) => (state === 'flag' ? [square] : [])),
      [0, 1, 3, 11, 61, 62],
    );
  });
});
