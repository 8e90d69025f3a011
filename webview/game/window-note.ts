// The host's note of which games this window has in hand. `sessionStorage` is the only store that is one window's
// alone and outlives a reload. A browser may refuse it to an embedded page, and the host then uses its own copy.
const KEY = 'minesweeper.note';

export function readNote(): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return undefined;
  }
}

export function keepNote(note: unknown): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(note));
  } catch {
    // See above.
  }
}
