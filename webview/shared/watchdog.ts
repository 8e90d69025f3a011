import disconnectedIcon from '@vscode/codicons/src/icons/debug-disconnect.svg';
import { pageText } from '../../src/text/pages';
import { element, icon } from './dom';

/** Not every message has an answer, so after this much silence the page asks for one. */
const PING_AFTER_MS = 1500;
const GIVE_UP_AFTER_MS = 3000;

/** Covers the page while the host does not answer, so that a dead page never looks alive. */
export class Watchdog {
  private timer?: number;
  private notice?: HTMLElement;

  constructor(private readonly ping: () => void) {}

  expectAnswer(): void {
    this.timer ??= setTimeout(() => {
      this.ping();
      this.timer = setTimeout(() => this.showNotice(), GIVE_UP_AFTER_MS);
    }, PING_AFTER_MS);
  }

  hear(): void {
    clearTimeout(this.timer);
    this.notice?.remove();
    this.timer = this.notice = undefined;
  }

  private showNotice(): void {
    const words = element(
      'div',
      { class: 'empty', role: 'alert' },
      icon(disconnectedIcon),
      element('h1', {}, pageText.noAnswer()),
      element('p', {}, pageText.ifDisconnected()),
      element('p', { class: 'muted' }, pageText.ifRestarted()),
    );
    this.notice = document.body.appendChild(element('div', { class: 'no-answer' }, words));
  }
}
