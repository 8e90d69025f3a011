import type { KeyAction, KeyBinding } from '../protocol';
import { describeBadSetting } from './size-input';

export const DEFAULT_KEYS: Record<KeyAction, string[]> = {
  up: ['up', 'k'],
  down: ['down', 'j'],
  left: ['left', 'h'],
  right: ['right', 'l'],
  rowStart: ['home'],
  rowEnd: ['end'],
  firstSquare: ['ctrl+home'],
  lastSquare: ['ctrl+end'],
  pageUp: ['pageup'],
  pageDown: ['pagedown'],
  nextNumber: ['n'],
  nextHidden: ['u'],
  open: ['enter', 'space'],
  flag: ['f'],
  newGame: ['f2'],
  pause: ['p'],
  hint: ['?'],
  probabilities: ['o'],
  readNeighbours: ['r'],
  readStatus: ['s'],
  showKeys: ['i'],
};

const ALIASES = new Map([
  ['up', 'arrowup'],
  ['down', 'arrowdown'],
  ['left', 'arrowleft'],
  ['right', 'arrowright'],
  ['space', ' '],
  ['esc', 'escape'],
  ['return', 'enter'],
]);
// Tab is left out so that no binding can trap the focus on the board.
const KEY =
  /^(.|arrow(up|down|left|right)|home|end|page(up|down)|enter|escape|backspace|delete|insert|f1?\d)$/u;
const MODIFIERS = /^((ctrl|alt|shift|meta|cmd)\+(?=.))*/;

function parseKey(action: KeyAction, text: unknown): KeyBinding | undefined {
  if (typeof text !== 'string') return undefined;
  const lower = text === ' ' ? 'space' : text.toLowerCase().replaceAll(' ', '');
  const modifiers = MODIFIERS.exec(lower)?.[0] ?? '';
  const name = lower.slice(modifiers.length);
  const key = ALIASES.get(name) ?? name;
  if (!KEY.test(key)) return undefined;
  return {
    action,
    key,
    ctrl: modifiers.includes('ctrl'),
    alt: modifiers.includes('alt'),
    shift: modifiers.includes('shift'),
    meta: /meta|cmd/.test(modifiers),
  };
}

function isAction(name: string): name is KeyAction {
  return Object.hasOwn(DEFAULT_KEYS, name);
}

function sameKey(a: KeyBinding, b: KeyBinding): boolean {
  return a.key === b.key && a.ctrl === b.ctrl && a.alt === b.alt && a.shift === b.shift && a.meta === b.meta;
}

/** Reads `minesweeper.keys`. A key that the user binds is taken from its default action. */
export function parseKeys(setting: unknown): { keys: KeyBinding[]; problems: string[] } {
  const problems: string[] = [];
  const chosen = new Map<KeyAction, KeyBinding[]>();
  const isObject = typeof setting === 'object' && setting !== null && !Array.isArray(setting);
  if (!isObject) problems.push(describeBadSetting('keys', setting, 'an object such as {"flag": "d"}'));

  for (const [action, value] of Object.entries<unknown>(isObject ? { ...setting } : {})) {
    if (!isAction(action)) {
      const actions = Object.keys(DEFAULT_KEYS).join(', ');
      problems.push(describeBadSetting('keys', { [action]: value }, `made of these actions: ${actions}`));
    } else if (JSON.stringify(value) !== JSON.stringify(DEFAULT_KEYS[action])) {
      const bindings = [value].flat().map((text) => parseKey(action, text));
      if (bindings.every((binding) => binding !== undefined)) chosen.set(action, bindings);
      else
        problems.push(
          describeBadSetting(`keys.${action}`, value, 'a key such as "d" or "ctrl+home", or a list of keys'),
        );
    }
  }

  const taken = [...chosen.values()].flat();
  const defaults = Object.keys(DEFAULT_KEYS)
    .filter(isAction)
    .filter((action) => !chosen.has(action))
    .flatMap((action) => DEFAULT_KEYS[action].flatMap((text) => parseKey(action, text) ?? []))
    .filter((binding) => !taken.some((other) => sameKey(binding, other)));
  return { keys: [...taken, ...defaults], problems };
}
