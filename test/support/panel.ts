import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { hasNativeMenus } from './launch';
import { chooseFromNativeMenu } from './native-menu';
import { becomes, eventually } from './until';

/** The page in the visible webview. */
export class Panel {
  found;

  constructor(public editor) {}

  get frame() {
    return this.editor.page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  get grid() {
    return this.frame.locator('[role="grid"]');
  }

  get alert() {
    return this.frame.locator('[role="alert"]');
  }

  /** What the card shows at the end of a game. */
  get result() {
    return this.frame.locator('.result .outcome');
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  cell(square) {
    return this.frame.locator('[role="gridcell"]').nth(square);
  }

  /** Runs a function in the page. It keeps the frame, since finding it anew takes longer than a move. */
  async evaluate(script, argument?) {
    if (!this.found || this.found.isDetached()) {
      this.found = await (
        await this.frame.locator('main').first().elementHandle({ timeout: 15_000 })
      ).ownerFrame();
    }
    return this.found.evaluate(script, argument);
  }

  async state(square) {
    return (await this.states())[square];
  }

  text(selector) {
    return this.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
  }

  states() {
    return this.evaluate(() =>
      Array.from(document.querySelectorAll('[role="gridcell"]'), (cell: HTMLElement) => cell.dataset.state),
    );
  }

  /** A row of states with a character for each square: `.` is hidden and `F` a flag. */
  async picture() {
    return (await this.states()).map((state) => ({ hidden: '.', flag: 'F' })[state] ?? state[0]).join('');
  }

  /** Such as `1 in 6 7`, for each group that is drawn. */
  groups() {
    return this.evaluate(() =>
      Array.from(
        document.querySelectorAll<SVGElement>('[data-group]'),
        ({ dataset }) => `${dataset.mines} in ${dataset.group}`,
      ),
    );
  }

  shows(picture) {
    return becomes(() => this.picture(), picture);
  }

  size() {
    return this.grid.evaluate((grid) => ({
      rows: Number(grid.ariaRowCount),
      columns: Number(grid.ariaColCount),
    }));
  }

  async isShown() {
    return (await this.editor.page.locator('iframe.webview.ready:visible').count()) === 1;
  }

  async showsBoard() {
    const isSeen = () =>
      this.evaluate(() =>
        document
          .querySelector('[role="grid"]')
          .checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      );
    return (await this.isShown()) && (await this.grid.isVisible()) && isSeen();
  }

  /** Waits until no board can be seen: its page has gone, or it is covered. */
  isHidden() {
    return becomes(() => this.showsBoard(), false);
  }

  /** The cover for a player who is away takes clicks, though Playwright counts the grid under it as visible. */
  isUncovered() {
    return becomes(() => this.evaluate(() => document.querySelectorAll('.cover').length), 0);
  }

  async gameId() {
    if (!(await this.isShown())) return undefined;
    // The page may go away under the question.
    return this.evaluate(() => document.querySelector('[data-game]')?.getAttribute('data-game')).catch(
      () => undefined,
    );
  }

  async showsOtherThan(gameId) {
    await eventually(async () => {
      const shown = await this.gameId();
      assert.ok(shown && shown !== gameId, 'another game shows');
    });
  }

  /** Picks an item of the game's menu. */
  async choose(item) {
    await this.button('Menu').click();
    if (hasNativeMenus) return chooseFromNativeMenu(this.editor.installation.browser, item);
    const row = this.editor.page.getByRole('menuitem', { name: item });
    // A menu takes no click in its first moment.
    await eventually(async () => {
      await row.click({ timeout: 2000 });
      await row.waitFor({ state: 'detached', timeout: 500 });
    });
  }

  /** Takes the cover off a board that waits for its start. */
  async start() {
    await this.button('Start').click();
    await this.hasFocus();
  }

  /** In the chooser, which must be open. `name` is how the card's or the button's name begins. */
  async chooseGame(kind, name) {
    const dialog = this.frame.getByRole('dialog');
    await dialog.getByRole('tab', { name: kind }).click();
    await dialog
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first()
      .click();
  }

  /** Unfolds the history in the statistics, and returns its rows. `list` names a ranked list. */
  async history(list?) {
    const summary = this.frame.locator('summary', { hasText: 'History' });
    if (!(await summary.evaluate((node) => node.parentElement.open))) await summary.click();
    if (list) {
      await this.frame.getByLabel('Which games').selectOption(list);
      await this.frame.getByRole('columnheader', { name: 'Rank' }).waitFor();
    }
    return this.frame.getByRole('table', { name: 'History' }).locator('tbody tr');
  }

  async restart() {
    const before = await this.gameId();
    await this.button('New Game').click();
    await this.showsOtherThan(before);
  }

  async centre(square) {
    const inPage = await this.evaluate((index) => {
      const cell = document.querySelectorAll('[role="gridcell"]')[index];
      cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, square);
    const { x, y } = await this.offset();
    return [x + inPage[0], y + inPage[1]];
  }

  /** Where the page lies in the window. */
  offset() {
    return this.editor.page.evaluate(() =>
      Array.from(document.querySelectorAll('iframe.webview.ready'))
        .find((frame) => frame.checkVisibility({ visibilityProperty: true }))
        .getBoundingClientRect()
        .toJSON(),
    );
  }

  async hover(square) {
    await this.editor.page.mouse.move(...(await this.centre(square)));
  }

  /** Clicks a square and waits for it to change. */
  async click(square, button = 'left') {
    await this.isUncovered();
    const before = await this.state(square);
    await this.editor.page.mouse.click(...(await this.centre(square)), { button });
    await eventually(async () => assert.notEqual(await this.state(square), before));
  }

  /** Waits until the host has answered all input so far, by flagging a spare square twice. */
  async settled(spare) {
    await this.click(spare, 'right');
    await this.click(spare, 'right');
  }

  hasFocus() {
    return becomes(() => this.evaluate(() => document.hasFocus() && document.activeElement.role), 'gridcell');
  }

  /** What a screen reader makes of the focused square: its name, and its place in the grid. */
  focusedName() {
    return this.evaluate(() => {
      const cell = document.activeElement;
      const row = cell.parentElement;
      const rowNumber = row.ariaRowIndex ?? Array.from(row.parentElement.children).indexOf(row) + 1;
      const column = cell.ariaColIndex ?? Array.from(row.children).indexOf(cell) + 1;
      return `${cell.ariaLabel}, row ${rowNumber}, column ${column}`;
    });
  }

  spoken() {
    return this.text('[aria-live="polite"]');
  }

  async hasTheme(name) {
    await becomes(() => this.frame.locator('body').getAttribute('data-vscode-theme-kind'), name);
  }

  /** What axe-core finds against WCAG 2.1 AA. */
  async violations() {
    await this.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
    const { violations } = await this.evaluate(
      `axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] })`,
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }
}
