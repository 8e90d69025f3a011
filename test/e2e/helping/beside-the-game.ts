import assert from 'node:assert/strict';
import { becomes, comesToMatch } from '../../support/until';

export default function (editor) {
  const { panel } = editor;
  const tabs = () => editor.page.locator('.tab .label-name').allInnerTexts();

  before(async () => {
    await editor.run('View: Close All Editors');
    await editor.playPasted('.*.*.*.');
    for (const square of [0, 2]) await panel.click(square);
  });

  it('practises in a tab of its own, however often', async () => {
    for (let tries = 0; tries < 3; tries++) {
      await editor.openFile('replay.avf');
      await panel.button('Replay this board').click();
      await panel.frame.locator('header').getByText('Practice').waitFor();
      await panel.shows('......');
      await panel.click(4);
      await panel.click(0, 'right');
    }
    assert.deepEqual((await tabs()).sort(), ['Minesweeper', 'Minesweeper Practice', 'replay.avf']);
  });

  it('lists the unfinished games, and resumes each in its own place', async () => {
    await editor.run('Minesweeper: Unfinished Games');
    const rows = editor.page.locator('.quick-input-list .monaco-list-row');
    await comesToMatch(
      () => rows.nth(1).innerText(),
      /^2×3, 1 mine\s*20% cleared · 0:\d\d · Practice\s+\w+ \d+, \d{4}/,
    );
    const current = await panel.gameId();
    await rows.nth(1).click();
    await panel.showsOtherThan(current);
    await panel.shows('F...1.');
    await panel.hasFocus();
    await editor.run('Minesweeper: Resume Previous Game');
    await panel.shows('1.2....');
  });

  it('gives a command to the view in front, or says why it cannot', async () => {
    await editor.openFile('replay.avf');
    await panel.frame.getByRole('slider').press('Home');
    await editor.run('Minesweeper: Toggle Probabilities');
    await comesToMatch(() => panel.text('.messages > .odds-legend'), /17% on every square/);

    await editor.openFile('position.mine');
    await panel.hasFocus();
    await becomes(async () => (await editor.commands()).includes('Copy Board Code'), false);
    await panel.hasFocus();
    await editor.page.keyboard.press('F10');
    await editor.notification('it has no board to share').waitFor();

    await editor.run('File: New Untitled Text File');
    await editor.run('Minesweeper: Hint');
    await editor.notification('no board is in view').waitFor();
  });

  it('has left that game as it was', async () => {
    await editor.statusItem.click();
    await panel.shows('1.2....');
    await editor.isRunning();
    for (const square of [4, 6]) await panel.click(square);
    await comesToMatch(() => panel.result.textContent(), /You won/);
    assert.doesNotMatch(await panel.result.textContent(), /Assisted/);
  });
}
