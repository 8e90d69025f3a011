// What a square shows, as one byte. 0 to 8 are the open numbers.
export const HIDDEN = 9;
export const FLAG = 10;
export const QUESTION = 11;
// These three appear only after a loss.
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;

export function isOpen(state: number): boolean {
  return state < HIDDEN;
}

/** Hidden and not guarded by a flag. */
export function canOpen(state: number): boolean {
  return state === HIDDEN || state === QUESTION;
}
