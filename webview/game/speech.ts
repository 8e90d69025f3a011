import { canOpen, FLAG, isOpen, plural, QUESTION, type Outcome, type Snapshot } from '../../src/protocol';
import { around } from '../board/around';
import { SPOKEN_NAMES } from '../board/names';
import { element } from '../shared/dom';

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

export const liveRegion = element('div', { class: 'spoken', role: 'status', 'aria-live': 'polite' });

/** A new node each time, so that the same words are spoken again. */
export function announce(text: string): void {
  liveRegion.replaceChildren(element('span', {}, text));
}

export function describeOutcome({ kind, square, opened }: Outcome, { squares, minesLeft }: Snapshot): string {
  const state = squares[square];
  if (opened === 1 && kind === 'open') return `Opened 1 square: ${state}`;
  if (opened > 0) return `Opened ${plural(opened, 'square')}`;
  if (kind === 'open' || kind === 'chord') {
    return state === FLAG ? 'Nothing opened: the square is flagged' : 'Nothing opened';
  }
  if (isOpen(state)) return 'An open square takes no flag';
  const mark = state === FLAG ? 'Flagged' : state === QUESTION ? 'Question mark' : 'Cleared';
  return `${mark}, ${plural(minesLeft, 'mine')} left`;
}

/** For example "2: one flag, three hidden: up, up-right, right". */
export function describeNeighbours({ size, squares }: Snapshot, square: number): string {
  const neighbours = around(size, square).map(({ direction, square: other }) => ({
    direction,
    state: squares[other],
  }));
  const flags = neighbours.filter(({ state }) => state === FLAG).length;
  const hidden = neighbours.filter(({ state }) => canOpen(state)).map(({ direction }) => direction);
  const flagText = `${COUNTS[flags]} ${flags === 1 ? 'flag' : 'flags'}`;
  const hiddenText =
    hidden.length > 0 ? `${COUNTS[hidden.length]} hidden: ${hidden.join(', ')}` : 'none hidden';
  const text = `${SPOKEN_NAMES[squares[square]]}: ${flagText}, ${hiddenText}`;
  if (isOpen(squares[square])) return text;
  // What matters about a hidden square is the numbers that speak of it.
  const numbers = neighbours
    .filter(({ state }) => isOpen(state))
    .map(({ direction, state }) => `${state} ${direction}`);
  return numbers.length > 0 ? `${text}. Numbers: ${numbers.join(', ')}` : text;
}

export function describeStatus({ minesLeft, clock, pause }: Snapshot): string {
  return `${plural(minesLeft, 'mine')} left, time ${clock}${pause ? ', paused' : ''}`;
}
