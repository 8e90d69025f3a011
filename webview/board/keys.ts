import type { KeyAction, KeyBinding } from '../../src/settings/keys';
import { keyNames } from '../../src/text/key-names';
import { keysText } from '../../src/text/keys';
import { isMac } from '../page/system';

function matches(binding: KeyBinding, key: string, event: KeyboardEvent): boolean {
  // Which symbols need Shift or AltGr depends on the keyboard layout, so the symbol alone decides.
  const isSymbol = /^[^\p{L} ]$/u.test(key);
  const altGraph = event.getModifierState('AltGraph');
  return (
    binding.key === key &&
    binding.ctrl === (event.ctrlKey && !altGraph) &&
    binding.alt === (event.altKey && !altGraph) &&
    binding.meta === event.metaKey &&
    (binding.shift === event.shiftKey || (isSymbol && !binding.shift))
  );
}

function actionOf(event: KeyboardEvent, bindings: KeyBinding[]): KeyAction | undefined {
  // A Chinese input method sends its own wide forms, such as ？.
  const keys = [event.key.normalize('NFKC').toLowerCase()];
  // On a Cyrillic or Greek layout, the Latin letter of the same key serves too.
  if (/^[^\p{ASCII}]$/u.test(event.key) && event.code.startsWith('Key'))
    keys.push(event.code[3].toLowerCase());
  return keys.flatMap((key) => bindings.filter((binding) => matches(binding, key, event))).at(0)?.action;
}

/**
 * Keys are handled in the page: through VS Code's keybindings they could overtake each other.
 * `act` returns false to leave a key to the editor.
 */
export function listenToKeys(
  bindings: () => KeyBinding[],
  act: (action: KeyAction, event: KeyboardEvent) => boolean,
): void {
  document.body.addEventListener('keydown', (event) => {
    const action = actionOf(event, bindings());
    if (!action || !act(action, event)) return;
    event.preventDefault();
    // Without this the workbench gets the key as well.
    event.stopPropagation();
  });
}

/** The names of an action's keys, as they stand on this machine's keyboard. */
export function keysFor(action: KeyAction, bindings: KeyBinding[]): string[] {
  return keyNames(action, bindings, isMac());
}

/** A button's name, followed by the key that does the same. */
export function withKey(name: string, action: KeyAction, bindings: KeyBinding[]): string {
  return keysText.tooltip(name, keysFor(action, bindings).at(0));
}
