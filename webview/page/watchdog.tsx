// Covers the page while the host does not answer, so that a dead page never looks alive.
import disconnectedIcon from '@vscode/codicons/src/icons/debug-disconnect.svg';
import { render } from 'preact';
import { pageText } from '../../src/text/pages';
import { Notice } from '../ui/cards';
import { createDiv } from './dom';

/** Not every message has an answer, so after this much silence the page asks for one. */
const PING_AFTER_MS = 1500;
const GIVE_UP_AFTER_MS = 3000;

const root = document.body.appendChild(createDiv());
let timer: number | undefined;

export function expectAnswer(ping: () => void): void {
  timer ??= setTimeout(() => {
    ping();
    timer = setTimeout(showNotice, GIVE_UP_AFTER_MS);
  }, PING_AFTER_MS);
}

export function noteAnswer(): void {
  clearTimeout(timer);
  timer = undefined;
  render(null, root);
}

function showNotice(): void {
  render(
    <div class="no-answer" role="alert">
      <Notice icon={disconnectedIcon} title={pageText.noAnswer()}>
        <p>{pageText.ifDisconnected()}</p>
        <p class="muted">{pageText.ifRestarted()}</p>
      </Notice>
    </div>,
    root,
  );
}
