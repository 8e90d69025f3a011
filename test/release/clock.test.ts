import assert from 'node:assert/strict';
import { useEditor } from '../support/editor';
import { becomes, comesToMatch, eventually } from '../support/until';

describe('the clock', () => {
  const line = { delayMs: 0, cut: undefined };
  const editor = useEditor({ probe: true, host: 'node', line });
  const { panel } = editor;
  const scoredSeconds = async () => parseFloat(await panel.result.locator('.time').textContent());

  async function begin() {
    await editor.playPasted('.*.');
    await panel.click(0);
    await editor.isRunning();
  }

  async function isCovered() {
    await editor.isPaused();
    await panel.isHidden();
  }

  async function comeBack() {
    await editor.statusItem.click();
    await editor.isRunning();
    await panel.hasFocus();
  }

  before(begin);

  for (const [place, command, input] of [
    ['a shell', 'Terminal: Create New Terminal', '.xterm-screen'],
    ['Search', 'Search: Find in Files', '.search-view .search-container textarea'],
  ]) {
    it(`stops while the focus is in ${place}`, async () => {
      await editor.run(command);
      await editor.page.locator(input).click();
      await isCovered();
      await comeBack();
    });
  }

  it('stops behind a maximised panel', async () => {
    await editor.page.keyboard.press('F3');
    await becomes(() => editor.page.locator('iframe.webview.ready:visible').count(), 0);
    await editor.isPaused();
    await editor.page.keyboard.press('F3');
    await comeBack();
    await editor.run('View: Toggle Panel Visibility');
    await comeBack();
  });

  it("stops for the palette and the game's own menus, and goes on without a click", async () => {
    const menus = [
      () => editor.page.keyboard.press('F1'),
      () => panel.frame.getByTitle('Choose a Game').click(),
      () => panel.button('Menu').click(),
      () => editor.page.keyboard.press('i'),
    ];
    for (const open of menus) {
      await open();
      await isCovered();
      await editor.escape();
      await editor.isRunning();
      await panel.hasFocus();
    }
  });

  it('stops while the window has lost the focus', async () => {
    await editor.devTools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
    const otherWindow = await editor.page.context().newPage();
    await eventually(async () => {
      await editor.page.bringToFront();
      await otherWindow.bringToFront();
      await eventually(
        async () => assert.equal(await editor.page.evaluate('document.hasFocus()'), false),
        2000,
      );
    });
    await editor.isPaused();
    await editor.page.bringToFront();
    await editor.isRunning();
    await otherWindow.close();
    await editor.devTools.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  });

  it('counts a stall of the extension host', async () => {
    await begin();
    await editor.page.keyboard.press('F4');
    await editor.page.locator('.statusbar-item', { hasText: 'stalled' }).waitFor();
    await panel.click(2);
    assert.ok((await scoredSeconds()) >= 5, `${await scoredSeconds()} s`);
  });

  it('hides the board through a lost connection, and counts 3 s of it at most', async () => {
    const startedAt = performance.now();
    await begin();
    let mend;
    line.cut = new Promise((resolve) => (mend = resolve));
    const cutAt = performance.now();
    await comesToMatch(() => panel.alert.textContent(), /Minesweeper is not answering/);
    const lostMs = performance.now() - cutAt;
    mend();
    await panel.alert.waitFor({ state: 'detached' });
    await panel.click(2);
    const connectedMs = performance.now() - startedAt - lostMs;
    assert.ok((await scoredSeconds()) * 1000 <= connectedMs + 3000);
  });

  it('runs while the player is elsewhere with autoPause off', async () => {
    await editor.setSettings({ 'minesweeper.autoPause': false });
    await begin();
    await editor.run('File: New Untitled Text File');
    const before = await editor.seconds();
    await eventually(async () => assert.ok((await editor.seconds()) > before + 3));
  });
});
