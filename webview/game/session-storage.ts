// `sessionStorage` is the only store that is one window's alone and outlives both a reload and a closed tab.
// A browser may refuse it to an embedded page, and all that is kept here can be done without.

type Key = 'note' | 'viewpoint';

export function readFromSession(key: Key): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`minesweeper.${key}`) ?? 'null');
  } catch {
    return undefined;
  }
}

export function keepInSession(key: Key, value: unknown): void {
  try {
    sessionStorage.setItem(`minesweeper.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
