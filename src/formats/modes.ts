import type { Credits } from '../engine/replay';
import { FormatError } from './format-error';

const KNOWN_LAYOUT = 1;
const CHEAT = 2;
const NO_RULES = 65_535;
const FORGIVING = { first: 5, last: 10 };
const RECURSIVE = { first: 11, last: 16 };

/** EVF and RMV number their modes alike. The forgiving ones are kept apart from classic games, with the no-guess ones. */
export function creditsOfMode(mode: number): Credits {
  if (mode >= RECURSIVE.first && mode <= RECURSIVE.last) throw new FormatError({ code: 'recursive-rules' });
  if (mode >= FORGIVING.first && mode <= FORGIVING.last) return { mode: { noGuess: true } };
  return { wasHelped: [KNOWN_LAYOUT, CHEAT, NO_RULES].includes(mode) };
}
