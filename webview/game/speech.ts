import { element } from '../shared/dom';

export const liveRegion = element('div', { class: 'spoken', role: 'status', 'aria-live': 'polite' });

/** A new node each time, so that the same words are spoken again. */
export function announce(text: string): void {
  liveRegion.replaceChildren(element('span', {}, text));
}
