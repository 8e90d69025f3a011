// What a screen reader is told. These are events, and not a part of what the page shows.
import { createDiv } from './dom';

const liveRegion = document.body.appendChild(
  createDiv({ className: 'spoken', role: 'status', ariaLive: 'polite' }),
);
const alerts = document.body.appendChild(createDiv({ className: 'spoken' }));

/** A screen reader takes a new page for a document that is loading, and misses what happens in its first moment. */
const PAGE_SETTLES_MS = 900;

let isMarked = false;

export function usesScreenReader(): boolean {
  return document.body.classList.contains('vscode-using-screen-reader');
}

/** Calls `listener` once a screen reader has taken in the new page or the player has begun. Without one, that is now. */
export function whenScreenReaderIsReady(listener: () => void): void {
  if (!usesScreenReader()) {
    listener();
    return;
  }
  void new Promise((resolve) => {
    setTimeout(resolve, PAGE_SETTLES_MS);
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, resolve, { once: true, capture: true });
  }).then(listener);
}

/**
 * Has a screen reader say `text`. It is one text node, since Orca takes each node for a message of its own and drops
 * some. Orca also passes over a message that equals the last, so every other one ends in a no-break space.
 */
export function announce(text: string): void {
  isMarked = text === liveRegion.textContent && !isMarked;
  liveRegion.textContent = isMarked ? `${text}\u00a0` : text;
}

/** A region that a dialog has hidden is read out again when it comes back, unless it is empty by then. */
export function forgetAnnouncement(): void {
  liveRegion.textContent = '';
}

/** Like `announce`, but it interrupts. Without a text it takes the last alert away. */
export function setAlert(text?: string): void {
  alerts.replaceChildren(...(text ? [createDiv({ role: 'alert', textContent: text })] : []));
}
