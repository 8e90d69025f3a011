import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import english from '../../package.nls.json';
import { useEditor } from '../support/editor';
import { Panel } from '../support/panel';
import { deduce, mouseHands, playUntil } from '../support/player';
import { becomes, comesToMatch, eventually } from '../support/until';

describe('leaving at any moment', () => {
  const editor = useEditor({ probe: true, settings: { 'minesweeper.mines': 12 } });
  const { panel } = editor;

  /** Deals until a game is under way with a proved mine, and returns that mine. */
  async function begin() {
    for (;;) {
      await panel.restart();
      await panel.click(27);
      const states = await panel.states();
      const [mine] = deduce({ rows: 8, columns: 8 }, states).mines;
      // A first click that wins has flagged it.
      if (states[mine] === 'hidden') return mine;
    }
  }

  async function beginAndFlag() {
    await panel.click(await begin(), 'right');
    return panel.states();
  }

  // The game is in the editor already.
  const ALL = Object.entries(english)
    .flatMap(([key, title]) => (key.startsWith('command.') ? [title] : []))
    .filter((title) => title !== 'Move Game to Editor');
  const ALWAYS = [
    'Choose Difficulty',
    'Back Up',
    'Clear Statistics',
    'Export Statistics',
    'Resume Previous Game',
    'Review Game',
    'Take Back Import',
    'Unfinished Games',
    'Import Replays',
    'Restore',
    'Copy Agent Signal',
    'Daily Board',
    'Learn',
    'Move Game to Panel',
    'Move Game to Side Bar',
    'New Game',
    'New Puzzle',
    'Sprint',
    'Open Settings',
    'Play Board from Clipboard',
    'Play in Terminal',
    'Show Controls',
    'Show Game',
    'Show Statistics',
    'Toggle Game',
  ];
  const offers = (...more) =>
    becomes(async () => (await editor.commands()).sort(), [...ALWAYS, ...more].sort());

  const offersAll = () => offers(...ALL.filter((title) => !ALWAYS.includes(title)));

  it('offers every command until it has started', () => offersAll());

  it('has a helpful empty page of statistics', async () => {
    await editor.run('Minesweeper: Show Statistics');
    await panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
    await panel.button('New Game').click();
    await becomes(() => editor.status(), '12 mines 0:00');
    await offers('Hint', 'Toggle Probabilities');
  });

  it('celebrates a best time, and lists, exports and clears it', async () => {
    await playUntil('won', await mouseHands(panel));
    await comesToMatch(() => panel.result.textContent(), /Your first win/);
    const time = await panel.result.locator('.time').textContent();
    await editor.run('Minesweeper: Show Statistics');
    await (await panel.history('Best times')).getByText(time).waitFor();
    await panel.frame.locator('.chart canvas').waitFor();
    assert.deepEqual(await panel.violations(), []);

    const csv = join(editor.installation.folder, 'games.csv');
    await panel.button('Export CSV').click();
    await editor.saveAs(csv);
    await comesToMatch(() => readFileSync(csv, 'utf8'), /^ended_at,[^]*,Custom,Classic,8,8,12,won,/);

    await panel.button('Clear').click();
    await editor.confirm('Clear');
    await panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
    await editor.run('View: Close Editor');
    await panel.grid.waitFor();
  });

  it('pauses on P until Resume, with the board covered', async () => {
    await begin();
    await editor.page.keyboard.press('p');
    await editor.isPaused();
    await panel.grid.waitFor({ state: 'hidden' });
    assert.deepEqual(await panel.violations(), []);
    await panel.button('Resume').click();
    await panel.grid.waitFor();
    await editor.run('Minesweeper: Pause');
    await panel.button('Resume').press('Enter');
    await editor.isRunning();
  });

  it('pauses while its tab is hidden or closed, and loses nothing', async () => {
    const states = await beginAndFlag();
    for (const leave of ['File: New Untitled Text File', 'View: Close Editor']) {
      await editor.run(leave);
      await comesToMatch(() => editor.status(), /^11 mines .* Paused$/);
      await editor.statusItem.click();
      await becomes(() => panel.states(), states);
      await editor.isRunning();
    }
  });

  it('opens nothing with the click that ends a pause', async () => {
    const states = await panel.states();
    await editor.run('View: New Editor Group to the Right');
    await panel.frame.getByText('Come back to go on').waitFor();
    await panel.hover(states.indexOf('hidden'));
    await editor.page.mouse.down();
    await panel.isUncovered();
    await editor.page.mouse.up();
    await panel.settled(states.indexOf('flag'));
    assert.deepEqual(await panel.states(), states);
    await editor.run('View: Join All Editor Groups');
    await editor.run('Minesweeper: Show Game');
    await editor.hasTicked();
  });

  it('keeps a game that is left for a new one, and brings it back', async () => {
    const states = await panel.states();
    await editor.newGame();
    await editor.run('Minesweeper: Resume Previous Game');
    await becomes(() => panel.states(), states);
  });

  it('comes back from a reload with its marks, its time and its pause', async () => {
    const states = await panel.states();
    await eventually(async () => assert.ok((await editor.seconds()) > 0));
    await panel.button('Pause').click();
    await editor.isPaused();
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
    // The only file of another game, whose id differs in its last digits.
    const damaged = editor.installation
      .stored('games')[0]
      .replace(/([\da-f]{16})[\da-f]{4}(?=[^/]*$)/, '$1dead');
    writeFileSync(damaged, '{"version":2,"rec');

    await editor.installation.start();
    await editor.load();
    await editor.run('Minesweeper: Show Game');
    await becomes(() => panel.states(), states);
    await editor.run('Minesweeper: Show Statistics');
    await editor.notification('It is kept as it is').waitFor();
    assert.equal(readFileSync(damaged, 'utf8'), '{"version":2,"rec');
  });

  it('offers the stored games to a returning player, before any command', async () => {
    await editor.run('View: Close All Editors');
    await editor.newGame();
    const states = await beginAndFlag();
    await editor.hasSaved(await panel.gameId(), /"flag"/);
    await editor.run('View: Close All Editors');
    await becomes(() => editor.page.locator('.tab').count(), 0);
    await editor.reload();
    await offersAll();
    await editor.run('Minesweeper: Resume Previous Game');
    await becomes(() => panel.states(), states);
  });

  it('plays on after the extension host restarts', async () => {
    await panel.hasFocus();
    const states = await panel.states();
    const deadPage = await editor.page.locator('iframe.webview.ready:visible').elementHandle();
    await editor.run('Probe: End the Host');
    await deadPage.waitForElementState('hidden');
    await becomes(() => panel.states(), states);
    await editor.isRunning();
    await panel.settled(states.indexOf('flag'));
    assert.equal(await editor.page.locator('.tab').count(), 1);
  });

  it('says how to go on in another tab that has lost its host', async () => {
    await editor.run('Minesweeper: Show Statistics');
    await panel.button('Restore').waitFor();
    await editor.run('Probe: End the Host');
    await becomes(() => editor.statusItem.count(), 0);
    await panel.button('Restore').click();
    await comesToMatch(() => panel.alert.textContent(), /Minesweeper is not answering.*Show Game/);
    await editor.run('View: Close All Editors');
  });

  it('plays on at once in a floating window', async () => {
    await editor.run('Minesweeper: Show Game');
    await panel.hasFocus();
    const states = await panel.states();
    const opened = editor.page.context().waitForEvent('page');
    await editor.run('View: Move Editor into New Window');
    const floating = new Panel({ page: await opened });
    await becomes(() => floating.states(), states);
    await floating.hasFocus();
    await editor.isRunning();
    await floating.settled(states.indexOf('flag'));
    await floating.editor.page.keyboard.press('p');
    await floating.button('Resume').click();
    await editor.isRunning();
  });
});
