import type { KeyBinding } from '../../src/settings/keys';
import { keysText } from '../../src/text/keys';
import { button, element } from '../shared/dom';
import { send } from './channel';
import { keyList } from './key-list';

/** `onToggle` is called once the dialog has opened, and once it has closed. */
export function showKeys(bindings: KeyBinding[], onToggle: () => void): void {
  const close = button('primary', () => dialog.close(), keysText.close());
  const change = button('secondary', () => send({ type: 'request', request: 'editKeys' }), keysText.change());
  const dialog: HTMLDialogElement = element(
    'dialog',
    { class: 'card', 'aria-label': keysText.title(), closedby: 'any' },
    element('h2', { tabindex: '-1', autofocus: '' }, keysText.title()),
    keyList(bindings),
    element('p', { class: 'muted' }, keysText.underPointer()),
    element('div', { class: 'row' }, close, change),
  );
  dialog.addEventListener('close', () => {
    dialog.remove();
    onToggle();
  });
  document.body.append(dialog);
  dialog.showModal();
  onToggle();
}
