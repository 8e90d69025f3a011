import assert from 'node:assert/strict';
import { writeOwnReplay } from '../../src/formats/own-replay';
import { EXPERT, playedGame } from '../support/games';
import { useHarness } from '../support/harness';
import { avf, text } from '../support/replays';
import { becomes, comesToMatch } from '../support/until';

describe('the review page', () => {
  const harness = useHarness();
  const { panel } = harness;
  const comment = () => panel.frame.locator('.comment').textContent();

  beforeEach(async () => {
    await harness.play('.*..*.*.', 0, 2, 6);
    await panel.button('Review').click();
    await panel.frame.getByRole('slider').waitFor();
  });

  it("shows the odds at the player's own key for them", async () => {
    harness.setSettings({ keys: { probabilities: 'x' } });
    await harness.play('.*.*.', 0, 1);
    await harness.run('review');
    const isOn = () => panel.button('Probabilities').getAttribute('aria-pressed');
    await harness.press('o');
    assert.equal(await isOn(), 'false');
    await harness.press('x');
    assert.equal(await isOn(), 'true');
  });

  it('reviews the lost game move by move, with the odds of each moment', async () => {
    await comesToMatch(comment, /^Move 3 of 3\. Opened this square \. A needless guess/);
    await panel.button('Forced guess: move 2').waitFor();
    assert.deepEqual(await panel.violations(), []);
    await panel.button('Show Why').click();
    await panel.shows('1.1.....');
    await panel.frame.getByRole('slider').press('ArrowLeft');
    await panel.button('Show Why').waitFor();
    await becomes(() => panel.states(), ['1', 'hidden', '1', ...Array(5).fill('hidden')]);
    await panel.button('Probabilities').click();
    await becomes(() => panel.cell(3).getAttribute('data-risk'), '0');
  });

  it('lists the moments that cost most, each a click from its reason', async () => {
    await harness.press('Home');
    await panel.frame.getByRole('button', { name: /^Move 3 Needless guess/ }).click();
    await comesToMatch(comment, /^Move 3 of 3/);
    await panel.frame.locator('.why .hint').waitFor();
  });

  it('practises from the position on screen while a moment that was survived shows', async () => {
    await harness.play('.*..*.*.', 0, 2, 5, 6);
    await panel.button('Review').click();
    await panel.frame.getByRole('button', { name: /^Move 3 Needless guess/ }).click();
    await panel.shows('1.1.....');
    await panel.button('Try from here').click();
    await panel.frame.locator('header').getByText('Practice').waitFor();
    await panel.shows('1.1.....');
  });

  it('keeps its controls within a narrow pane', async () => {
    await harness.resize({ width: 212, height: 708 });
    await becomes(() => panel.evaluate('innerWidth < 360'), true);
    await becomes(
      () => panel.frame.locator('.controls').evaluate((row) => row.scrollWidth - row.clientWidth),
      0,
    );
  });

  for (const [width, height, leastSquare] of [
    [932, 708, 16],
    [1092, 786, 18],
    [932, 886, 24],
  ]) {
    it(`has an Expert game's board and figures in sight together, in a tab of ${width}×${height}`, async () => {
      await harness.resize({ width, height });
      await harness.showFile('a.msreplay', writeOwnReplay(playedGame(EXPERT, 1), {}));
      await comesToMatch(() => panel.text('h1'), /^Expert/);
      const board = await panel.grid.boundingBox();
      assert.ok(board.width >= EXPERT.columns * leastSquare, `The board is ${board.width} px wide.`);
      for (const box of [board, await panel.frame.locator('.measures .figures').first().boundingBox()])
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, JSON.stringify(box));
    });
  }

  it('practises from there, and leaves the record as it was', async () => {
    await harness.press('ArrowLeft');
    await panel.button('Try from here').click();
    await panel.frame.locator('header').getByText('Practice').waitFor();
    await becomes(() => panel.states(), ['1', 'hidden', '1', ...Array(5).fill('hidden')]);
    for (const square of [3, 5, 7]) await panel.click(square);
    await comesToMatch(() => panel.result.textContent(), /You won.*Practice/);

    await harness.run('showStatistics');
    await panel.history();
    await panel.frame.getByRole('rowheader', { name: 'Won Practice' }).waitFor();
    assert.match(await panel.text('.summary'), /Wins 0/);
    await panel.frame.getByRole('row', { name: /^Lost/ }).getByRole('button').click();
    await comesToMatch(comment, /^Move 3 of 3/);
  });

  it("scrubs and plays a replay, and shows its player's name as text", async () => {
    harness.setSettings({ replayEncoding: 'gbk' });
    await harness.showFile('replay.avf', avf([...text('<b>'), 0xb2, 0xe2, 0xca, 0xd4]));
    await comesToMatch(() => panel.text('header'), /2×3, 1 mine · Won.*<b>测试/);
    const slider = panel.frame.getByRole('slider');
    const { width, height } = await slider.boundingBox();
    await slider.click({ position: { x: width / 2, y: height / 2 } });
    await becomes(() => panel.states(), ['flag', 'hidden', 'hidden', 'hidden', '1', 'hidden']);
    await panel.button('Play').click();
    await becomes(() => panel.text('.time'), '1.50 s');
    assert.equal(await panel.state(5), '0');
  });

  it('takes the arrows for the game, and for the board once that is tabbed into', async () => {
    await harness.press('ArrowLeft');
    await comesToMatch(comment, /^Move 2 of 3/);
    await panel.grid.locator('[tabindex]').press('ArrowRight');
    assert.deepEqual(
      [await panel.focusedName(), await comment().then((words) => words.slice(0, 6))],
      ['hidden, row 1, column 2', 'Move 2'],
    );
  });
});
