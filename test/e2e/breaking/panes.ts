import assert from 'node:assert/strict';
import { becomes, comesToMatch, eventually } from '../../support/until';

export default function (editor) {
  const { panel } = editor;
  const press = (key) => editor.page.keyboard.press(key);
  const squareSize = () =>
    panel.evaluate(() => document.querySelector<HTMLElement>('[role="gridcell"]').offsetWidth);
  const scroll = () =>
    panel.evaluate(() =>
      ['scrollLeft', 'scrollTop'].map((side) => Math.round(document.querySelector('.scroller')[side])),
    );

  /** The texts and controls that reach past the pane, or past the part that scrolls them. */
  const cutOff = () =>
    panel.evaluate(() =>
      Array.from(document.querySelectorAll('button, h2, p, dd, header span, .status-line span'))
        .filter((node) => {
          const { left, right, top, bottom, width } = node.getBoundingClientRect();
          return (
            width > 0 &&
            node.checkVisibility() &&
            (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
          );
        })
        .map((node) => node.textContent),
    );

  afterEach(() => editor.page.setViewportSize({ width: 1280, height: 800 }));

  it('turns Expert in a narrow pane, and the keys and names follow', async () => {
    await editor.setSettings({ 'minesweeper.rows': 16, 'minesweeper.columns': 30, 'minesweeper.mines': 99 });
    await editor.newGame();
    await panel.click(0, 'right');
    await editor.page.setViewportSize({ width: 740, height: 900 });
    await becomes(() => panel.size(), { rows: 30, columns: 16 });
    assert.equal(await panel.state(15), 'flag');
    for (const key of ['Control+Home', 'ArrowDown', 'f']) await press(key);
    await becomes(() => panel.focusedName(), 'flag, row 2, column 1');
    assert.equal(await panel.state(16), 'flag');
  });

  it('holds only the squares near the view of a large board, and keeps the focus when it scrolls away', async () => {
    await editor.setSettings({
      'minesweeper.rows': 255,
      'minesweeper.columns': 255,
      'minesweeper.mines': 9000,
    });
    await editor.newGame();
    assert.ok((await panel.states()).length < 3000);
    for (const key of ['Control+End', 'f']) await press(key);
    const last = panel.frame.locator('[aria-rowindex="255"] > [aria-colindex="255"]');
    await becomes(() => last.getAttribute('data-state'), 'flag');
    await panel.evaluate(() => document.querySelector('.scroller').scrollTo(0, 0));
    await panel.frame.locator('[aria-rowindex="1"] > [aria-colindex="1"]').waitFor();
    await press('ArrowUp');
    await becomes(() => panel.focusedName(), 'hidden, row 254, column 255');
  });

  it('zooms by key and by Ctrl+wheel, and keeps the zoom and the scroll position through hiding', async () => {
    const plain = await squareSize();
    await press('+');
    await eventually(async () => assert.ok((await squareSize()) > plain));
    const byKey = await squareSize();
    const { x, y } = await panel.frame.locator('.frame').boundingBox();
    await editor.page.mouse.move(x + 200, y + 200);
    await editor.page.keyboard.down('Control');
    await editor.page.mouse.wheel(0, -120);
    await editor.page.keyboard.up('Control');
    await eventually(async () => assert.ok((await squareSize()) > byKey));

    const before = [await squareSize(), await scroll()];
    const hidings = [() => editor.run('File: New Untitled Text File'), () => editor.toggleGame()];
    for (const hide of hidings) {
      await hide();
      await becomes(() => editor.page.locator('iframe.webview.ready:visible').count(), 0);
      await editor.run('Minesweeper: Show Game');
      await panel.hasFocus();
      assert.deepEqual([await squareSize(), await scroll()], before);
    }
    await press('0');
    await becomes(squareSize, plain);
  });

  it('keeps the whole header when a wide pane becomes narrow', async () => {
    await editor.setSettings({});
    await editor.newGame();
    await editor.page.setViewportSize({ width: 720, height: 800 });
    await becomes(() => panel.evaluate(() => innerWidth < 450), true);
    await becomes(cutOff, []);
  });

  for (const [pane, board, size, location] of [
    ['an 800×560 window', `.*..*.*.\n${'********\n'.repeat(7)}`, { width: 800, height: 560 }, 'editor'],
    ['a board of one row', '.*..*.*.', { width: 800, height: 560 }, 'editor'],
    ['a side bar of 300 px', `.*..*.*.\n${'********\n'.repeat(7)}`, { width: 1280, height: 800 }, 'sideBar'],
  ]) {
    it(`cuts nothing off in ${pane}`, async () => {
      await editor.setSettings({ 'minesweeper.location': location });
      await editor.playPasted(board);
      await editor.page.setViewportSize(size);
      await becomes(cutOff, []);
      await panel.click(0);
      await press('p');
      await panel.button('Resume').waitFor();
      await becomes(cutOff, []);
      await press('p');
      await panel.grid.waitFor();
      await panel.click(1);
      await comesToMatch(() => panel.result.textContent(), /A mistake/);
      await becomes(cutOff, []);
    });
  }
}
