import assert from 'node:assert/strict';
import { THEMES } from '../../support/editor';
import { mouseHands, playUntil } from '../../support/player';
import { becomes } from '../../support/until';

export default function (editor) {
  const { panel } = editor;
  const EXPERT = { 'minesweeper.rows': 16, 'minesweeper.columns': 30, 'minesweeper.mines': 99 };
  const artwork = (state) =>
    panel.evaluate(
      (wanted) => getComputedStyle(document.querySelector(`[data-state="${wanted}"]`)).backgroundImage,
      state,
    );

  for (const [kind, theme] of Object.entries(THEMES)) {
    it(`breaks no WCAG 2.1 AA rule in ${theme}`, async () => {
      await editor.setSettings({ 'workbench.colorTheme': theme });
      await editor.newGame();
      await panel.hasTheme(kind);
      await playUntil('lost', await mouseHands(panel));
      assert.deepEqual(await panel.violations(), []);
    });
  }

  it("draws in the user's colours, at the user's size", async () => {
    await editor.setSettings({
      ...EXPERT,
      'minesweeper.squareSize': 21,
      'workbench.colorCustomizations': { 'minesweeper.flag': '#123456' },
    });
    await editor.newGame();
    await panel.click(0, 'right');
    await becomes(async () => /%23123456/.test(await artwork('flag')), true);
    assert.equal((await panel.cell(0).boundingBox()).width, 21);
  });

  it('lets the page load nothing', async () => {
    const policy = await panel.frame
      .locator('meta[http-equiv="Content-Security-Policy"]')
      .getAttribute('content');
    assert.match(
      policy,
      /^default-src 'none'; img-src data:; style-src 'nonce-\w+'; script-src 'nonce-\w+';?$/,
    );
  });
}
