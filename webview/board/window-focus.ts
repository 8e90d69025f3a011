import { usesScreenReader } from '../page/speech';

/**
 * Calls `listener` when the page gets the focus back from another window, not from elsewhere in the editor.
 * The page can tell: it keeps its active element when the whole window loses the focus, and not otherwise.
 */
export function onWindowReturn(listener: () => void): void {
  let hasLeftWindow = false;
  window.addEventListener('blur', () => {
    // The active element settles after the event.
    setTimeout(() => (hasLeftWindow = document.activeElement !== document.body));
  });
  window.addEventListener('focus', () => {
    if (hasLeftWindow) listener();
  });
}

/** Chromium tells a screen reader nothing of a change of focus that is made while the page itself is getting it. */
const SCREEN_READER_DELAY_MS = 150;

/** Calls `listener` when the focus is on the page but on nothing in it: from the editor, or by a click on the background. */
export function onPageFocused(listener: () => void): void {
  const check = (): void => {
    if (document.activeElement === document.body && getSelection()?.type !== 'Range') listener();
  };
  for (const type of ['click', 'auxclick']) window.addEventListener(type, check);
  window.addEventListener('focus', () => {
    if (!usesScreenReader()) check();
    else setTimeout(() => document.hasFocus() && check(), SCREEN_READER_DELAY_MS);
  });
}
