import type { KeyBinding } from '../../src/protocol';
import { button, element } from '../shared/dom';
import { send } from '../shared/host';
import { keyList } from './key-list';

export function showKeys(bindings: KeyBinding[]): void {
  const close = button('primary', () => dialog.close(), 'Close');
  const change = button('secondary', () => send({ type: 'request', request: 'editKeys' }), 'Change Keys');
  const dialog: HTMLDialogElement = element(
    'dialog',
    { class: 'card', 'aria-label': 'Keys', closedby: 'any' },
    element('h2', { tabindex: '-1', autofocus: '' }, 'Keys'),
    keyList(bindings),
    element('p', { class: 'muted' }, 'After the mouse moves, the keys act on the square under the pointer.'),
    element('div', { class: 'row' }, close, change),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
