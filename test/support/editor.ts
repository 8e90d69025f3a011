import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { burst } from './browser';
import { storedGame } from './games';
import { desktop, Installation } from './launch';
import { Panel } from './panel';
import { becomes, comesToMatch, eventually } from './until';

/**
 * The editor reads saved settings a little later. So each save also changes how settings.json itself is drawn,
 * which shows when. A workspace's value would hide the user's, so each scope has a setting of its own.
 */
const SIGNS_OF_READING = {
  User: { setting: 'editor.fontSize', style: 'font-size' },
  Workspace: { setting: 'editor.lineHeight', style: 'line-height' },
};

/** What shows that a command has run its course. Until then it may still move the focus, which would close a list. */
const ENDS_OF_COMMANDS = {
  'View: Close All Editors': '.monaco-workbench:not(:has(.tab:not(.sticky)))',
  'View: Join All Editor Groups': '.part.editor:not(:has(.editor-group-container:not(.active)))',
  'Terminal: Kill All Terminals': '.monaco-workbench.nopanel',
  'File: New Untitled Text File': '.monaco-editor.focused[data-uri^="untitled"]',
};

/** Runs in the workbench, so that the list cannot change between looking and clicking. */
function clickIfShown(row, title) {
  // Until the whole title is highlighted, the list is still that of an earlier filter.
  const highlights = Array.from(
    row.querySelectorAll('.label-name .highlight'),
    (node: Element) => node.textContent,
  );
  if (!row.checkVisibility() || highlights.join('') !== title)
    throw new Error(`The palette does not show ${title}.`);
  row.click();
}

/** Runs in the frame around a page, which asks four times a second whether it has the focus. Resolves once it has asked. */
function nextLookAtFocus() {
  return new Promise((resolve) => {
    document.hasFocus = () => {
      delete document.hasFocus;
      setTimeout(resolve);
      return document.hasFocus();
    };
  });
}

/** A window of a real VS Code, driven as a user would drive it. */
export class Editor {
  installation: Installation;
  page;
  devTools;
  panel = new Panel(this);
  errors = [];

  static async launch(options = {}) {
    return new Editor().launch(options);
  }

  async launch(options) {
    const installation = (this.installation = new Installation(options));
    installation.installExtensions();
    await options.prepare?.(installation);
    await installation.start();
    return this.openWindow(installation);
  }

  async openWindow(installation, context?) {
    this.installation = installation;
    this.page = await installation.newWindow(context);
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    this.page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(`${message.text()} at ${message.location().url}`);
    });
    this.devTools = await this.page.context().newCDPSession(this.page);
    await this.load();
    return this;
  }

  /** Loads the workbench, or loads it again. */
  async load() {
    if (!desktop) await this.page.goto(this.installation.address());
    await this.hasLoaded();
  }

  hasLoaded() {
    return this.page.locator('.monaco-workbench .statusbar-item').first().waitFor({ timeout: 90_000 });
  }

  async reload() {
    const loaded = this.page.waitForEvent('load');
    await this.run('Developer: Reload Window');
    await loaded;
    await this.hasLoaded();
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget input[type="text"]');
  }

  quickRow(label) {
    const text = new RegExp(`^\\s*${label.replace(/[.*+?()]/g, '\\$&')}$`);
    const name = this.page.locator('.label-name', { hasText: text });
    return this.page.locator('.quick-input-list .monaco-list-row:visible', { has: name }).first();
  }

  /**
   * The editor hands a page the focus by a message, which it sends from a timer of 50 ms and holds back until the page
   * has loaded. One that is still on its way would close the editor's own palette, so this waits for all three.
   * It returns the frame around that page, if a page has the focus.
   */
  async focusHasArrived() {
    const isInPage = () => this.page.evaluate(() => document.activeElement.matches('iframe.webview'));
    if (!(await isInPage())) return;
    // Timers of one length fire in the order that they were set.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
    return eventually(async () => {
      if (!(await isInPage())) return;
      const focused = await this.page.evaluateHandle(() => document.activeElement);
      try {
        assert.ok(await focused.evaluate((frame) => frame.matches('.ready')), 'the page has loaded');
        const frame = await focused.contentFrame();
        const body = frame.frameLocator('#active-frame').locator('body');
        await body.evaluate(() => new Promise(requestAnimationFrame), undefined, { timeout: 1000 });
        return frame;
      } finally {
        // A handle would keep the closed page in the heap, which the soak measures.
        await focused.dispose();
      }
    });
  }

  async typeInQuickOpen(text) {
    if (!(await this.quickInput.isVisible())) {
      const left = await this.focusHasArrived();
      await this.page.keyboard.press('F1');
      await this.quickInput.waitFor();
      // If the editor hears of the page's blur only as the palette closes, it never hands the focus back.
      // The page may be gone by now.
      await left?.evaluate(nextLookAtFocus).catch(() => undefined);
    }
    await this.quickInput.fill(text);
  }

  openPalette(text) {
    return this.typeInQuickOpen(`>${text}`);
  }

  /** Runs a command from the palette. It is listed a little after the workbench shows, and only a new filter finds it. */
  async run(title) {
    await this.openPalette('');
    await eventually(async () => {
      for (const text of ['>', `>${title}`]) await this.quickInput.fill(text, { timeout: 2000 });
      await eventually(() => this.quickRow(title).evaluate(clickIfShown, title, { timeout: 2000 }), 2000);
    });
    if (title in ENDS_OF_COMMANDS)
      await this.page.locator(ENDS_OF_COMMANDS[title]).waitFor({ state: 'attached' });
  }

  get listRows() {
    return this.page.locator('.quick-input-list .monaco-list-row');
  }

  /** Runs a command that shows a list, and picks a row, given by its label or as a locator. */
  async runAndPick(title, row) {
    await this.run(title);
    await (typeof row === 'string' ? this.quickRow(row) : row).click();
  }

  /** The palette's commands of this extension. */
  async commands() {
    try {
      await this.openPalette('Minesweeper: ');
      await this.quickRow('Minesweeper: New Game').waitFor({ timeout: 2000 });
      const names = this.page.locator('.quick-input-list .label-name');
      const titles = new Set(await names.allInnerTexts());
      // The list holds only the rows in view, about a third of ours.
      for (let page = 0; page < 5; page++) {
        await this.page.keyboard.press('PageDown');
        for (const title of await names.allInnerTexts()) titles.add(title);
      }
      return [...titles].map((title) => title.replace('Minesweeper: ', '').trim());
    } finally {
      await this.page.keyboard.press('Escape');
    }
  }

  /** The desktop workbench leaves the clipboard to Electron, so the tests do too. */
  readClipboard() {
    return desktop
      ? this.installation.browser.evaluate(({ clipboard }) => clipboard.readText())
      : this.page.evaluate(() => navigator.clipboard.readText());
  }

  writeClipboard(text) {
    return desktop
      ? this.installation.browser.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
      : this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  async playPasted(text) {
    const before = await this.shownGame();
    // Only a document with the focus may write to the clipboard.
    await this.openPalette('');
    await this.writeClipboard(text);
    await this.run('Minesweeper: Play Board from Clipboard');
    await this.panel.showsOtherThan(before);
    await this.panel.hasFocus();
  }

  async answer(text, options = {}) {
    await this.quickInput.fill(text, options);
    await this.quickInput.press('Enter', options);
  }

  burst(keys) {
    return burst(this.devTools, keys);
  }

  /** Answers a save dialog. */
  async saveAs(path) {
    await eventually(async () => assert.match(await this.quickInput.inputValue(), /[\\/].*\.\w+$/));
    await this.choosePath(path);
  }

  /** Answers any file dialog. It may take the first Enter only for a change of folder. */
  async choosePath(path) {
    await eventually(async () =>
      assert.ok(isAbsolute(await this.quickInput.inputValue()), 'the dialog shows a path'),
    );
    await eventually(async () => {
      if (await this.quickInput.isVisible()) await this.answer(path, { timeout: 5000 });
      await this.quickInput.waitFor({ state: 'hidden', timeout: 2000 });
    });
  }

  async openFile(name, line = '') {
    await this.typeInQuickOpen(name + line);
    await this.quickRow(name).click();
    await this.page.locator('.editor-group-container.active .tab.active', { hasText: name }).waitFor();
    await this.page.waitForFunction(() =>
      document.activeElement.matches('.editor-instance *, iframe.webview'),
    );
  }

  /** Types settings.json anew, since the editor does not notice a change on disk. */
  async setSettings(settings, scope = 'User') {
    const file = this.page.locator('.editor-instance .monaco-editor[data-uri$="settings.json"]').first();
    const input = file.locator('.native-edit-context, textarea.inputarea').first();
    await this.run(`Preferences: Open ${scope} Settings (JSON)`);
    await input.waitFor({ state: 'attached' });
    const sign = SIGNS_OF_READING[scope];
    const shownPixels = () =>
      file
        .locator('.view-lines')
        .evaluate((node, name) => parseFloat(node.style.getPropertyValue(name)), sign.style);
    const pixels = (await shownPixels()) === 12 ? 13 : 12;
    const text = JSON.stringify({
      ...(scope === 'User' && this.installation.baseSettings),
      ...settings,
      '[jsonc]': { [sign.setting]: pixels },
    });
    await eventually(async () => {
      await input.press('ControlOrMeta+a');
      await input.evaluate((node, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        node.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      }, text);
      await eventually(async () => {
        await input.press('ControlOrMeta+s');
        assert.deepEqual(this.savedSettings(scope), JSON.parse(text));
      }, 3000);
      // The editor reads the file only once it has been left alone for a moment, so another save would put that off.
      await eventually(async () => assert.equal(await shownPixels(), pixels), 3000);
    });
    await this.closeSettings();
  }

  /** Closes the settings, which VS Code 1.114 shows in a modal editor, and 1.99 in a tab. */
  async closeSettings() {
    const shown = this.page
      .locator('.settings-editor, .editor-instance .monaco-editor[data-uri$="settings.json"]')
      .first();
    const modal = this.page.locator('.monaco-modal-editor-block');
    // A modal editor keeps F1 from the workbench.
    if (await modal.count()) await modal.getByRole('button', { name: 'Close Modal Editor' }).click();
    else await this.run('View: Close Editor');
    // A file that is still being saved does not look dirty, but asks before it closes.
    const save = this.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Save', exact: true });
    await eventually(async () => {
      if (await save.count()) await save.click({ timeout: 2000 });
      assert.ok(!(await shown.isVisible()), 'the settings have closed');
    });
    await modal.waitFor({ state: 'detached' });
  }

  listsOurSettings() {
    return this.page.locator('.settings-editor [data-key^="minesweeper."]').first().waitFor();
  }

  savedSettings(scope = 'User') {
    const { settingsFile, folder } = this.installation;
    return JSON.parse(
      readFileSync(scope === 'User' ? settingsFile : `${folder}/.vscode/settings.json`, 'utf8'),
    );
  }

  /** The game in the active tab, whose page may still be loading. */
  async shownGame() {
    const isGameTab = await this.page
      .locator('.tab.active .label-name', { hasText: /^Minesweeper$/ })
      .count();
    if (isGameTab) await this.panel.showsOtherThan(undefined);
    return this.panel.gameId();
  }

  /** Starts a game and waits for its board, and for the focus, which the editor hands over a little later. */
  async newGame() {
    const before = await this.shownGame();
    await this.run('Minesweeper: New Game');
    await this.panel.showsOtherThan(before);
    await this.panel.hasFocus();
    return this.panel;
  }

  /** What is stored of a game. code-server keeps the storage of both hosts on its disk. */
  storedTexts(gameId) {
    const files = this.installation.stored(`games/${gameId.slice(0, 2)}`);
    return files.filter((file) => file.includes(gameId)).map((file) => readFileSync(file, 'utf8'));
  }

  hasSavedMoves(gameId, moves) {
    return becomes(async () => (await storedGame(this.installation.storage, gameId)).moves, moves);
  }

  /** Waits for a whole file of the game that matches. */
  hasSaved(gameId, pattern) {
    return eventually(() => {
      const texts = this.storedTexts(gameId);
      assert.ok(
        texts.some((text) => pattern.test(text) && JSON.parse(text)),
        texts.join('\n'),
      );
    });
  }

  get statusItem() {
    return this.page.locator('.statusbar-item[id*="minesweeper"]');
  }

  async status() {
    return (await this.statusItem.innerText()).replace(/\s+/g, ' ').trim();
  }

  /** The whole seconds on the status bar's clock. */
  async seconds() {
    const [, minutes, seconds] = /(\d+):(\d\d)/.exec(await this.status());
    return 60 * Number(minutes) + Number(seconds);
  }

  isPaused() {
    return comesToMatch(() => this.status(), /Paused$/);
  }

  isRunning() {
    return comesToMatch(() => this.status(), /\d$/);
  }

  /** By then the focus has settled, which after a list closes can take the editor two goes. */
  async hasTicked() {
    await this.isRunning();
    const before = await this.seconds();
    await eventually(async () => assert.ok((await this.seconds()) > before));
  }

  /** Takes the focus from the page and gives it back, as a visit to another window does. */
  async leaveAndReturn() {
    await this.openPalette('');
    await this.page.keyboard.press('Escape');
  }

  /** The editor drops the focus on its way to a page, if it hears only then that the page has lost it. */
  async blurHasArrived() {
    const page = await this.page.evaluateHandle(() =>
      [...document.querySelectorAll('iframe.webview.ready')].find((each) => each !== document.activeElement),
    );
    const frame = await page.asElement()?.contentFrame();
    await page.dispose();
    // The page may be gone by now.
    await frame?.evaluate(nextLookAtFocus).catch(() => undefined);
  }

  /** Closes a list or a menu of the editor's, which hands the focus back to the page that had it. */
  async escape() {
    await this.blurHasArrived();
    await this.page.keyboard.press('Escape');
  }

  async toggleGame() {
    await this.blurHasArrived();
    await this.page.keyboard.press('ControlOrMeta+Shift+Digit8');
  }

  async confirm(button) {
    await this.page.locator('.monaco-dialog-box').getByRole('button', { name: button, exact: true }).click();
  }

  notification(text) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  async close() {
    await this.installation?.remove();
  }
}

/** One editor for the tests of a `describe`. A failed test leaves a screenshot in out/failures. */
export function useEditor(options = {}) {
  const editor = new Editor();
  before(() => editor.launch(options));
  afterEach(async function () {
    if (this.currentTest.state !== 'failed') return;
    mkdirSync('out/failures', { recursive: true });
    await editor.page.screenshot({
      path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-').slice(0, 80)}.png`,
    });
  });
  after(() => editor.close());
  return editor;
}
