import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { becomes, comesToMatch } from '../../support/until';

export default function (editor) {
  const { panel } = editor;
  const comment = () => panel.text('.comment');

  it('gives a verdict on the fatal move', async () => {
    await editor.playPasted('.*..*.*.');
    for (const square of [0, 2, 6]) await panel.click(square);
    await comesToMatch(
      () => panel.result.textContent(),
      /You lost.*Known board.*A needless guess: the risk was 50%/,
    );
    const revealed = await panel.picture();
    await panel.button('Show Why').click();
    await panel.shows('1.1.....');
    await panel.button('Next Step').click();
    await becomes(() => panel.cell(3).getAttribute('data-hint'), 'safe');
    assert.deepEqual(await panel.violations(), []);
    await editor.page.keyboard.press('Escape');
    await panel.shows(revealed);
  });

  it('reviews the lost game move by move, with the odds of each moment', async () => {
    await panel.button('Review').click();
    await comesToMatch(comment, /^Move 3 of 3\. Opened this square \. A needless guess/);
    assert.match(await panel.text('.summary'), /1 needless guess \(move 3\)\. 1 forced guess \(move 2\)/);
    assert.deepEqual(await panel.violations(), []);
    await panel.button('Show Why').click();
    await panel.shows('1.1.....');
    await panel.frame.getByRole('slider').press('ArrowLeft');
    await panel.button('Show Why').waitFor();
    await becomes(() => panel.states(), ['1', 'hidden', '1', ...Array(5).fill('hidden')]);
    await panel.button('Probabilities').click();
    await becomes(() => panel.cell(3).getAttribute('data-risk'), '0');
  });

  it('keeps its controls within a narrow pane', async () => {
    await editor.page.setViewportSize({ width: 560, height: 800 });
    await becomes(() => panel.evaluate('innerWidth < 360'), true);
    await becomes(
      () => panel.frame.locator('.controls').evaluate((row) => row.scrollWidth - row.clientWidth),
      0,
    );
    await editor.page.setViewportSize({ width: 1280, height: 800 });
  });

  it('exports the replay, which opens in the viewer again', async () => {
    const path = join(editor.installation.folder, 'lost.msreplay');
    await editor.run('Minesweeper: Export Replay');
    await editor.saveAs(path);
    await becomes(() => existsSync(path), true);
    await editor.openFile('lost.msreplay');
    await comesToMatch(comment, /^Move 3 of 3/);
    await editor.run('View: Close Editor');
    await comesToMatch(comment, /^Move 2 of 3/);
  });

  it('practises from there, and leaves the record as it was', async () => {
    await panel.button('Try from here').click();
    await panel.frame.locator('header').getByText('Practice').waitFor();
    await becomes(() => panel.states(), ['1', 'hidden', '1', ...Array(5).fill('hidden')]);
    for (const square of [3, 5, 7]) await panel.click(square);
    await comesToMatch(() => panel.result.textContent(), /You won.*Practice/);

    await editor.run('Minesweeper: Show Statistics');
    await panel.frame.getByRole('rowheader', { name: 'Won Practice' }).waitFor();
    assert.match(await panel.text('.summary'), /Wins 0/);
    await panel.frame.getByRole('row', { name: /^Lost/ }).getByRole('button').click();
    await comesToMatch(comment, /^Move 3 of 3/);
    await editor.run('View: Close All Editors');
  });
}
