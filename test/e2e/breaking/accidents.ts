import assert from 'node:assert/strict';
import { becomes, eventually } from '../../support/until';

export default function (editor) {
  const { panel } = editor;
  const opened = async () => (await panel.states()).filter((state) => state !== 'hidden').length;

  it('scrolls by the arrows at the edge, however often they are clicked', async () => {
    await editor.setSettings({ 'minesweeper.rows': 30, 'minesweeper.columns': 80 });
    await editor.newGame();
    const arrow = panel.button('Scroll Right');
    const { x, y, width, height } = await arrow.boundingBox();
    for (let clicks = 0; clicks < 6; clicks++) await editor.page.mouse.click(x + width / 2, y + height / 2);
    await becomes(() => arrow.getAttribute('aria-disabled'), 'true');
    await panel.settled(79);
    assert.equal(await opened(), 0);
    await editor.setSettings({});
  });

  it('opens nothing with the second click of a double click on Resume', async () => {
    await editor.playPasted(`.*.....\n${'*******\n'.repeat(6)}`);
    await panel.click(0);
    await editor.page.keyboard.press('p');
    await panel.button('Resume').click();
    await panel.grid.waitFor();
    await editor.page.mouse.down({ clickCount: 2 });
    await editor.page.mouse.up({ clickCount: 2 });
    await panel.settled(1);
    assert.equal(await opened(), 1);
  });

  it('opens nothing with the click that closes the list of levels', async () => {
    await editor.newGame();
    await panel.button('Beginner · Classic').click();
    await editor.quickRow('Expert').waitFor();
    await editor.page.mouse.click(...(await panel.centre(60)));
    await editor.quickInput.waitFor({ state: 'hidden' });
    await panel.settled(0);
    assert.equal(await opened(), 0);
  });

  it('does what the hint says on Enter, with the pointer resting on a mine', async () => {
    await editor.playPasted('.*..*.*.');
    for (const square of [0, 2]) await panel.click(square);
    await panel.hover(4);
    await editor.burst(['?', '?', 'Enter']);
    await panel.shows('1F1.....');
    await editor.burst(['?', '?']);
    await becomes(() => panel.cell(3).getAttribute('data-hint'), 'safe');
    const [x, y] = await panel.centre(4);
    await editor.page.mouse.move(x + 2, y + 1);
    await editor.page.keyboard.press('Enter');
    await panel.shows('1F11....');
  });

  it("takes the board's keys at once after the list of controls, and after a button", async () => {
    const leaveBy = [
      async () => {
        await panel.choose('Show Controls');
        await panel.button('Close').click();
      },
      () => panel.button('Probabilities').click(),
    ];
    for (const leave of leaveBy) {
      const before = await panel.gameId();
      await leave();
      await editor.page.keyboard.press('F2');
      await panel.showsOtherThan(before);
    }
  });

  it('says that the last game is kept, and goes back to it', async () => {
    await editor.playPasted('.*.*.');
    await panel.click(0);
    await panel.restart();
    await panel.button('Go Back to It').click();
    await panel.shows('1....');
  });

  it('flags by a click on a number, dims finished numbers and hides the clock, on request', async () => {
    await editor.setSettings({
      'minesweeper.clickToFlag': true,
      'minesweeper.dimFinishedNumbers': true,
      'minesweeper.hideClock': true,
    });
    await editor.playPasted('.*.*.');
    await panel.click(0);
    await panel.cell(0).click();
    await panel.shows('1F...');
    await becomes(() => panel.cell(0).getAttribute('data-finished'), '');
    await becomes(() => editor.status(), '1 mine');
    assert.doesNotMatch(await panel.text('.gauges'), /\d:\d\d/);
    for (const square of [2, 4]) await panel.click(square);
    await eventually(async () => assert.match(await panel.result.textContent(), /Auto-flagged/));
    assert.match(await panel.text('.gauges'), /0:\d\d/);
  });
}
