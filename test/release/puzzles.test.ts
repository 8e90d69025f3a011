import assert from 'node:assert/strict';
import { dailyBoard } from '../../src/solver';
import { useEditor } from '../support/editor';
import { proofsOnScreen, solveOnScreen } from '../support/puzzles';
import { becomes, comesToMatch } from '../support/until';

describe('a daily board, and its challenge', () => {
  let line;
  let start;

  describe('in one profile', () => {
    const editor = useEditor();
    const { panel } = editor;

    it('is solved with a slip and pencil marks, which outlive a reload', async () => {
      await editor.run('Minesweeper: Daily Board');
      await panel.hasFocus();
      start = await panel.picture();
      const today = await panel.evaluate(() => new Date().toLocaleDateString('sv'));
      assert.equal(start.replaceAll('.', '').length, dailyBoard(today).given.length);
      const [first, second] = (await proofsOnScreen(panel)).unproved;
      await panel.cell(first).click();
      await comesToMatch(() => panel.text('.status-line'), /Slips: 1/);
      await panel.button('Pencil').click();
      await panel.cell(second).click({ button: 'right' });
      await editor.hasSaved(await panel.gameId(), /pencil-mine/);
      await editor.reload();
      await panel.hasFocus();
      await becomes(() => panel.cell(second).getAttribute('aria-label'), 'hidden, pencilled mine');
      await panel.button('Erase').click();
      await solveOnScreen(panel);
      await comesToMatch(() => panel.result.textContent(), /You won.*1 slip.*1 day in a row/);
      await panel.button('Share').click();
      await comesToMatch(
        () => editor.readClipboard(),
        /^Coffee Break Minesweeper .*\n🟨(🟩)+\n\d:\d\d · 1 slip · no hints$/,
      );
      await panel.button('Copy Challenge').click();
      await comesToMatch(() => editor.readClipboard(), /challenge1x/);
      line = await editor.readClipboard();
    });

    it('is followed by a new puzzle', async () => {
      await editor.run('Minesweeper: New Puzzle');
      await panel.button('Puzzle · Easy').waitFor();
    });
  });

  describe('in another, in the web host', () => {
    const editor = useEditor({ host: 'web' });

    it('starts as it did for the sender, and ends with both results', async () => {
      await editor.playPasted(`Ada 10:42\n${line} Good luck!`);
      await editor.panel.shows(start);
      await solveOnScreen(editor.panel);
      await comesToMatch(
        () => editor.panel.result.textContent(),
        /The sender took .*, 1 slip\. You slipped less\./,
      );
    });
  });
});
