const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8'];

/** By a square's byte: the value of `data-state`, and what a screen reader calls it. */
export const STATE_NAMES = [...NUMBERS, 'hidden', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'];
export const SPOKEN_NAMES = [
  ...NUMBERS,
  'hidden',
  'flag',
  'question mark',
  'mine',
  'exploded mine',
  'wrong flag',
];

export const ESTIMATE_NOTE =
  'This position is too tangled to solve exactly, so the probabilities are estimates. 0 and 100 are still certain.';
