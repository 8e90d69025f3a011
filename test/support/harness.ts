// Runs a page in plain Chromium against the real host code, with no editor. One page shows at a time.
import assert from 'node:assert/strict';
import { bundlePages } from '../../scripts/page-bundles.mjs';
import { Disposables } from '../../src/base/disposable';
import { toGame } from '../../src/engine/transcript';
import { readBoardText } from '../../src/formats';
import { CallLine } from '../../src/presenters/call-line';
import { pageHtml } from '../../src/presenters/page-html';
import { deliver } from '../../src/presenters/presenter';
import { recordOf } from '../../src/records/record';
import { burst, launchChromium } from './browser';
import { PageHost } from './page-host';
import { Panel } from './panel';
import { inWebview, themeScript } from './webview';

/** The pane that a tab has in the editor tests' window. */
export const WIDE = { width: 932, height: 708 };
/** Nothing is asked of this address: the harness answers for it. */
const ADDRESS = 'http://page.invalid/';

class WholePage extends Panel {
  get frame() {
    return this.editor.page;
  }

  evaluate(script, argument?) {
    return this.editor.page.evaluate(script, argument);
  }

  async offset() {
    return { x: 0, y: 0 };
  }

  async isShown() {
    return true;
  }
}

export class Harness {
  panel = new WholePage(this);
  page;
  devTools;
  host: PageHost;
  theme;
  bodyClasses = [];
  /** What the page or the host has thrown. */
  errors = [];
  browser;
  bundles;
  /** What each kind of page has kept with `setState`. */
  states;
  shown;
  /** Messages to the page wait for this, as on a line that is cut. */
  line;

  async start() {
    [this.browser, { pages: this.bundles }] = await Promise.all([launchChromium(), bundlePages()]);
    this.page = await (await this.browser.newContext({ viewport: WIDE, timezoneId: 'UTC' })).newPage();
    this.devTools = await this.page.context().newCDPSession(this.page);
    this.page.setDefaultTimeout(10_000);
    this.page.on('pageerror', (error) => this.errors.push(error.stack));
    await this.page.route(`${ADDRESS}*`, (route) =>
      route.fulfill({ contentType: 'text/html', body: this.shown.html }),
    );
    await this.page.exposeFunction('toHost', (data) => this.shown?.receive(data));
  }

  /** A new window: on an empty disk, unless one is given. */
  async reset(disk?) {
    this.close();
    Object.assign(this, { theme: 'vscode-dark', states: {}, line: undefined, errors: [] });
    this.host = new PageHost((name, createPresenter) => this.open(name, createPresenter), disk);
    await this.page.setViewportSize(WIDE);
  }

  close() {
    if (this.shown) this.shown.link.isVisible = false;
    this.shown?.subscriptions.dispose();
    this.shown = undefined;
  }

  /** A review is a new tab each time. The other pages come back with what they had kept. */
  async open(name, createPresenter) {
    this.close();
    delete this.states.review;
    const subscriptions = new Disposables();
    const initial = new Map();
    let sent;
    const link = {
      isVisible: true,
      own: (...more) => subscriptions.add(...more),
      attempt: (action) => void (async () => action())().catch((error) => this.errors.push(error.stack)),
      post: (message) => {
        const copy = structuredClone(message);
        if (!sent) return void initial.set(copy.type, copy);
        // The page may be gone by then.
        const send = () =>
          link.isVisible && void this.page.evaluate((data) => postMessage(data), copy).catch(() => undefined);
        sent = Promise.all([sent, this.line]).then(send);
      },
    };
    const presenter = createPresenter(link, this.states[name]);
    const callLine = new CallLine(link, this.host.services);
    const html = pageHtml(this.bundles[name], { tag: 'en', translations: {} }, [...initial.values()]);
    sent = Promise.resolve();
    const { theme, bodyClasses } = this;
    this.shown = {
      link,
      subscriptions,
      html: inWebview(html, { theme, bodyClasses, state: this.states[name], date: this.host.time.date() }),
      receive: ({ message, state }) => {
        if (state) return void (this.states[name] = state);
        link.attempt(() => deliver(message, presenter, link.post));
        callLine.receive(message);
      },
    };
    await this.page.goto(`${ADDRESS}${name}`);
    await this.page.locator('main:visible').waitFor();
  }

  setTheme(theme) {
    return this.page.evaluate(themeScript((this.theme = theme), this.bodyClasses));
  }

  setSettings(values) {
    this.host.settingValues = values;
    this.host.services.settings.changed.fire();
  }

  /** Starts a game with these settings, and waits until the player is at it. */
  async newGame(settings = this.host.settingValues) {
    this.setSettings(settings);
    await this.host.newGame();
    await this.panel.hasFocus();
  }

  /** Plays a board of `*` and `.`, and opens some of its squares by mouse, a second apart. */
  async play(board, ...squares) {
    this.host.services.session.start(recordOf(toGame(readBoardText(board)), 'code'));
    await this.host.showGame();
    await this.panel.hasFocus();
    for (const square of squares) {
      this.host.time.elapsed += 1000;
      await this.panel.click(square);
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  burst(keys) {
    return burst(this.devTools, keys);
  }
}

let shared;

/** Each test gets a new window. All share one browser, which mocha's `--exit` ends. */
export function useHarness() {
  const harness = (shared ??= new Harness());
  before(() => harness.browser ?? harness.start());
  beforeEach(() => harness.reset());
  afterEach(async function () {
    if (this.currentTest.state === 'failed')
      await harness.page.screenshot({
        path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-').slice(0, 80)}.png`,
      });
    else assert.deepEqual(harness.errors, []);
  });
  return harness;
}
