import type { KeyBinding } from '../../src/settings/keys';
import { keyActionNames, keysText } from '../../src/text/keys';
import { element } from '../shared/dom';

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function nameOf(binding: KeyBinding): string {
  const modifiers = (['ctrl', 'alt', 'shift', 'meta'] as const).filter((modifier) => binding[modifier]);
  const key = binding.key
    .replace(' ', 'space')
    .replace('arrow', '')
    .replace(/^page(.+)/, (_, way: string) => `page${capitalised(way)}`);
  return [...modifiers, key].map(capitalised).join('+');
}

export function keysFor(action: string, bindings: KeyBinding[]): string[] {
  return bindings.filter((binding) => binding.action === action).map(nameOf);
}

export function keyList(bindings: KeyBinding[]): HTMLElement {
  const items = Object.entries(keyActionNames()).map(([action, description]) => {
    const keys = keysFor(action, bindings).flatMap((name) => [element('kbd', {}, name), ' ']);
    return element(
      'div',
      {},
      element('dt', {}, description),
      element('dd', {}, ...(keys.length > 0 ? keys : [keysText.unbound()])),
    );
  });
  return element('dl', { class: 'key-list' }, ...items);
}
