import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { idOf } from '../../../src/history/files';
import { Editor, useEditor } from '../../support/editor';
import { deduce, mouseHands, playUntil } from '../../support/player';
import { becomes, comesToMatch, eventually } from '../../support/until';

describe('leaving at any moment', () => {
  const editor = useEditor({ settings: { 'minesweeper.mines': 12 } });
  const { panel } = editor;
  const stored = (folder) => editor.installation.stored(folder);
  const seconds = async () => Number(/:(\d\d)/.exec(await editor.status())[1]);
  const gamesCounted = () => panel.frame.locator('.summary dd').first().textContent();

  /** Deals until a game is under way with a proved mine, and returns that mine. */
  async function begin(inPanel = panel) {
    for (;;) {
      await inPanel.restart();
      await inPanel.click(27);
      const [mine] = deduce({ rows: 8, columns: 8 }, await inPanel.states()).mines;
      if (mine !== undefined) return mine;
    }
  }

  async function beginAndFlag() {
    await panel.click(await begin(), 'right');
    return panel.states();
  }

  const ALWAYS = [
    'Choose Difficulty',
    'New Game',
    'Play Board from Clipboard',
    'Play in Terminal',
    'Show Game',
    'Show Statistics',
  ];
  const offers = (...more) =>
    becomes(async () => (await editor.commands()).sort(), [...ALWAYS, ...more].sort());

  it('offers only the commands that need nothing, before there is a game', () => offers());

  it('has a helpful empty page of statistics', async () => {
    await editor.run('Minesweeper: Show Statistics');
    await panel.frame.getByText('No finished games yet').waitFor();
    await panel.button('New Game').click();
    await becomes(() => editor.status(), '12 mines 0:00');
    await offers('Hint', 'Toggle Probabilities');
  });

  it('celebrates a best time, and lists, exports and clears it', async () => {
    await playUntil('won', await mouseHands(panel));
    await comesToMatch(() => panel.alert.textContent(), /New best time/);
    const time = await panel.alert.locator('dd').first().textContent();
    await editor.run('Minesweeper: Show Statistics');
    await panel.frame.getByRole('table', { name: 'Best times' }).getByText(time).waitFor();
    assert.equal(await panel.frame.locator('.chart canvas').count(), 2);
    assert.deepEqual(await panel.violations(), []);

    const csv = join(editor.installation.folder, 'games.csv');
    await panel.button('Export CSV').click();
    await editor.saveAs(csv);
    await comesToMatch(() => readFileSync(csv, 'utf8'), /^ended_at,[^]*,Custom,Classic,8,8,12,won,/);

    await panel.button('Clear').click();
    await editor.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Clear' }).click();
    await panel.frame.getByText('No finished games yet').waitFor();
    await editor.run('View: Close Editor');
    await panel.grid.waitFor();
  });

  it('pauses on P until Resume, with the board covered', async () => {
    await begin();
    await editor.page.keyboard.press('p');
    await comesToMatch(() => editor.status(), /Paused$/);
    await panel.grid.waitFor({ state: 'hidden' });
    assert.deepEqual(await panel.violations(), []);
    await panel.button('Resume').click();
    await panel.grid.waitFor();
    await editor.run('Minesweeper: Pause');
    await panel.button('Resume').press('Enter');
    await comesToMatch(() => editor.status(), /\d$/);
  });

  it('pauses while its tab is hidden or closed, and loses nothing', async () => {
    const states = await beginAndFlag();
    for (const leave of ['File: New Untitled Text File', 'View: Close Editor']) {
      await editor.run(leave);
      await comesToMatch(() => editor.status(), /^11 mines .* Paused$/);
      await editor.statusItem.click();
      await becomes(() => panel.states(), states);
      await comesToMatch(() => editor.status(), /\d$/);
    }
  });

  it('opens nothing with the click that ends a pause', async () => {
    const states = await panel.states();
    await editor.run('View: New Editor Group to the Right');
    await panel.frame.getByText('Come back to go on').waitFor();
    await panel.hover(states.indexOf('hidden'));
    await editor.page.mouse.down();
    await panel.grid.waitFor();
    await editor.page.mouse.up();
    await panel.settled(states.indexOf('flag'));
    assert.deepEqual(await panel.states(), states);
    await editor.run('View: Join All Editor Groups');
  });

  it('pauses while the window has lost the focus', async () => {
    await editor.devTools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
    const otherWindow = await editor.page.context().newPage();
    await otherWindow.bringToFront();
    await comesToMatch(() => editor.status(), /Paused$/);
    await editor.page.bringToFront();
    await comesToMatch(() => editor.status(), /\d$/);
    await otherWindow.close();
    await editor.devTools.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  });

  it('sets a game aside for a new one, and brings it back', async () => {
    const states = await panel.states();
    await editor.newGame();
    await editor.run('Minesweeper: Resume Previous Game');
    await becomes(() => panel.states(), states);
  });

  it('comes back from a reload with its marks, its time and its pause', async () => {
    const states = await panel.states();
    await eventually(async () => assert.ok((await seconds()) > 0));
    await panel.button('Pause').click();
    await comesToMatch(() => editor.status(), /Paused$/);
    const status = await editor.status();
    await editor.hasSaved(await panel.gameId(), /"pausedByPlayer":true/);
    await editor.reload();
    await becomes(() => panel.states(), states);
    await becomes(() => editor.status(), status);
    await panel.button('Resume').click();
  });

  it('comes back from a killed server, and reports a damaged file', async () => {
    const states = await beginAndFlag();
    await editor.hasSaved(await panel.gameId(), /"flag"/);
    await editor.installation.server.kill();
    const damaged = join(editor.installation.storage, 'saved', 'damaged.json');
    writeFileSync(damaged, '{"version":1,"rec');

    await editor.installation.start();
    await editor.load();
    await editor.run('Minesweeper: Show Game');
    await becomes(() => panel.states(), states);
    await editor.notification('It is kept as it is').waitFor();
    assert.equal(readFileSync(damaged, 'utf8'), '{"version":1,"rec');
  });

  it('counts the games of two windows that finish together, once each', async () => {
    const other = await new Editor().openWindow(editor.installation);
    await other.newGame();
    const panels = [panel, other.panel];
    const mines = await Promise.all(panels.map((each) => begin(each)));
    const ids = await Promise.all(panels.map((each) => each.gameId()));
    await Promise.all(panels.map((each, index) => each.click(mines[index])));

    await becomes(
      () => ids.map((id) => stored('finished').filter((file) => file.includes(id)).length),
      [1, 1],
    );
    await editor.run('Minesweeper: Show Statistics');
    await eventually(async () =>
      assert.equal(
        await gamesCounted(),
        String(new Set(stored('finished').map((file) => idOf(basename(file)))).size),
      ),
    );
    assert.equal(await panel.frame.getByRole('rowheader', { name: 'Lost' }).count(), 2);
    await other.page.close();
  });

  it('offers the stored games to a returning player, after any first command', async () => {
    await editor.run('View: Close All Editors');
    await editor.newGame();
    const states = await beginAndFlag();
    await editor.hasSaved(await panel.gameId(), /"flag"/);
    await editor.run('View: Close All Editors');
    await becomes(() => editor.page.locator('.tab').count(), 0);
    await editor.reload();
    await offers();
    await editor.run('Minesweeper: Show Statistics');
    await offers('Clear Statistics', 'Export Statistics', 'Resume Previous Game', 'Review Game');
    await editor.run('Minesweeper: Show Game');
    await becomes(() => panel.states(), states);
  });
});
