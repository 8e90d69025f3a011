import { capitalised, type KeyAction, type KeyBinding } from '../../src/protocol';
import { element } from '../shared/dom';

const DESCRIPTIONS: Record<KeyAction, string> = {
  open: 'Open, or chord',
  flag: 'Flag',
  newGame: 'New game',
  pause: 'Pause',
  hint: 'Hint',
  probabilities: 'Probabilities',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  rowStart: 'Start of the row',
  rowEnd: 'End of the row',
  firstSquare: 'First square',
  lastSquare: 'Last square',
  pageUp: 'Eight rows up',
  pageDown: 'Eight rows down',
  nextNumber: 'Next unfinished number',
  nextHidden: 'Next hidden square',
  readNeighbours: 'Read the neighbours',
  readStatus: 'Read mines and time',
  showKeys: 'These keys',
};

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
  const items = Object.entries(DESCRIPTIONS).map(([action, description]) => {
    const keys = keysFor(action, bindings).flatMap((name) => [element('kbd', {}, name), ' ']);
    return element(
      'div',
      {},
      element('dt', {}, description),
      element('dd', {}, ...(keys.length > 0 ? keys : ['none'])),
    );
  });
  return element('dl', { class: 'key-list' }, ...items);
}
