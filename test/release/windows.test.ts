import assert from 'node:assert/strict';
import { basename } from 'node:path';
import format1 from '../fixtures/storage-8c6236e.json';
import { Editor, useEditor } from '../support/editor';
import { storeBeginnerGames, writeFiles } from '../support/games';
import { becomes, comesToMatch } from '../support/until';

const BOARD = '.*.*.*.*.';

async function play(editor, ...squares) {
  await editor.playPasted(BOARD);
  for (const square of squares) await editor.panel.click(square);
  await editor.hasSaved(await editor.panel.gameId(), new RegExp(`"open",${squares.at(-1)},`));
}

for (const [where, folder] of [
  ['one folder', undefined],
  ['no folder', ''],
]) {
  describe(`two windows of one profile, on ${where}`, () => {
    const a = useEditor({ folder });
    const b = new Editor();

    it("keep each other's games, and each gets its own back after a reload", async () => {
      await play(a, 0, 2);
      await play(a, 4, 6);
      await a.page.keyboard.press('p');
      await a.hasSaved(await a.panel.gameId(), /"pausedByPlayer":true/);

      await b.openWindow(a.installation, a.page.context());
      await b.newGame();
      for (const square of [0, 2, 4]) await play(b, 8, square);
      await b.reload();
      await b.panel.shows('....2...1');

      // On one folder, the game's tab is behind another, and sleeps after the reload. A window comes back with the
      // tabs of whichever window saved its own last, so both must have the same.
      for (const editor of folder === '' ? [] : [b, a]) {
        await editor.run('Minesweeper: Show Statistics');
        await editor.panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
      }
      await a.reload();
      if (folder !== '') await a.run('Minesweeper: Resume Previous Game');
      await a.panel.shows('....2.2..');
      await a.panel.button('Resume').waitFor();
      await a.run('Minesweeper: Resume Previous Game');
      await a.panel.shows('1.2......');
    });

    if (folder === '') return;

    it('show the later state of a game that went on in the other', async () => {
      await a.openPalette('');
      await a.isPaused();
      await b.runAndPick('Minesweeper: Unfinished Games', b.listRows.nth(4));
      await b.panel.shows('1.2......');
      await b.hasTicked();
      await b.panel.click(4);
      await b.hasSaved(await b.panel.gameId(), /"open",4,/);
      await a.escape();
      await a.panel.shows('1.2.2....');
    });

    it('show the results of the other on an open page of statistics', async () => {
      await a.run('Minesweeper: Show Statistics');
      await a.panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
      await b.panel.click(1);
      await b.hasSaved(await b.panel.gameId(), /"open",1,/);
      await a.leaveAndReturn();
      await comesToMatch(() => a.panel.text('.summary'), /Games 1/);
    });

    it('count a game once when both have it open', async () => {
      await b.playPasted('.*.*.*.');
      await b.panel.click(6);
      const id = await b.panel.gameId();
      await b.hasSaved(id, /"open",6,/);
      await b.openPalette('');
      await b.isPaused();
      await a.runAndPick('Minesweeper: Unfinished Games', a.listRows.filter({ hasText: '1×7' }));
      await becomes(() => a.panel.gameId(), id);
      await a.hasTicked();
      await a.panel.click(3);
      await a.hasSaved(id, /"open",3,/);
      await b.escape();
      await comesToMatch(() => b.panel.result.textContent(), /You lost/);
      await b.run('Minesweeper: Show Statistics');
      await comesToMatch(() => b.panel.text('.summary'), /Games 1 Wins 0/);
    });
  });
}

describe('a profile with 10,000 games, and those that storage format 1 left', () => {
  const editor = useEditor({
    async prepare({ storage, ownStorage }) {
      await storeBeginnerGames(storage, 10_000);
      await writeFiles(ownStorage, format1.files);
    },
  });
  const { panel } = editor;
  let gameId;

  it('resumes a game of format 1', async () => {
    await editor.runAndPick('Minesweeper: Unfinished Games', editor.listRows.filter({ hasText: '· 1:05' }));
    await panel.shows('1F.q.');
    await panel.button('Resume').click();
    await editor.isRunning();
    await panel.click(2);
    gameId = await panel.gameId();
  });

  it('clears them with progress, and keeps the game of a sleeping tab, which ends meanwhile', async () => {
    await editor.run('Minesweeper: Show Statistics');
    await editor.hasSaved(gameId, /"open",2,/);
    await editor.reload();
    await editor.run('Minesweeper: Clear Statistics');
    await editor.confirm('Clear');
    const progress = editor.notification(/Clearing the Minesweeper statistics.*\d%/);
    await progress.waitFor();
    await editor.page.locator('.tab').first().click();
    await panel.shows('1F2q.');
    await editor.isRunning();
    await panel.click(4);
    await progress.waitFor({ state: 'detached', timeout: 120_000 });
    await editor.run('Minesweeper: Show Statistics');
    await comesToMatch(() => panel.text('.summary'), /Games 1 Wins 1/);
    const ids = editor.installation.stored('games').map((file) => basename(file).split('.')[0]);
    assert.equal(new Set(ids).size, format1.csv.split(',unfinished,').length - 1 + 3);
  });
});
