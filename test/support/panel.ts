import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { becomes, eventually } from './until';

/** The page in the visible webview. */
export class Panel {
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

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  cell(square) {
    return this.frame.locator('[role="gridcell"]').nth(square);
  }

  state(square) {
    return this.cell(square).getAttribute('data-state');
  }

  states() {
    return this.grid.evaluate((grid) =>
      Array.from(grid.querySelectorAll('[role="gridcell"]'), (cell: HTMLElement) => cell.dataset.state),
    );
  }

  size() {
    return this.grid.evaluate((grid) => ({
      rows: Number(grid.ariaRowCount),
      columns: Number(grid.ariaColCount),
    }));
  }

  async gameId() {
    if ((await this.editor.page.locator('iframe.webview.ready:visible').count()) !== 1) return undefined;
    return this.grid.getAttribute('data-game', { timeout: 1000 }).catch(() => undefined);
  }

  async showsOtherThan(gameId) {
    await eventually(async () => {
      const shown = await this.gameId();
      assert.ok(shown && shown !== gameId, 'another game shows');
    });
  }

  async restart() {
    const before = await this.gameId();
    await this.button('New Game').click();
    await this.showsOtherThan(before);
  }

  async centre(square) {
    const { x, y, width, height } = await this.cell(square).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async hover(square) {
    await this.editor.page.mouse.move(...(await this.centre(square)));
  }

  /** Clicks a square and waits for it to change. */
  async click(square, button = 'left') {
    const before = await this.state(square);
    await this.cell(square).click({ button });
    await eventually(async () => assert.notEqual(await this.state(square), before));
  }

  /** Waits until the host has answered all input so far, by flagging a spare square twice. */
  async settled(spare) {
    await this.click(spare, 'right');
    await this.click(spare, 'right');
  }

  focusedName() {
    return this.frame.locator(':focus').getAttribute('aria-label');
  }

  spoken() {
    return this.frame.locator('[aria-live="polite"]').textContent();
  }

  async hasTheme(name) {
    await becomes(() => this.frame.locator('body').getAttribute('data-vscode-theme-kind'), name);
  }

  /** What axe-core finds against WCAG 2.1 AA. */
  async violations() {
    const body = this.frame.locator('body');
    const frame = await (await body.elementHandle()).ownerFrame();
    await frame.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
    const { violations } = await frame.evaluate(
      `axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] })`,
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }
}
