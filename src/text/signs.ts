// A sentence about the board can point at it. A sign in the text is drawn like the matching mark on the board, and a
// screen reader or the terminal gets places in its stead.
import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import { placeOf } from './units';

/** More places than this are only counted. */
const MOST_PLACES = 8;
// From Unicode's private use area, so that no sentence holds them.
const [START, BETWEEN, END] = ['\ue000', '\ue001', '\ue002'];
const SIGN = /\ue000(.*?)\ue002/;

export interface Sign {
  kind:
    | 'number'
    | 'need'
    | 'region'
    | 'shared'
    | 'safe'
    | 'mine'
    | 'supposed-safe'
    | 'supposed-mine'
    | 'pencil-safe'
    | 'pencil-mine'
    | 'contradicted'
    | 'guess'
    | 'move'
    | 'heat'
    | 'wasted';
  /** What is written in it. */
  figure: string;
  /** Tells the numbers of one step apart. */
  letter: string;
  spoken: string;
}

/** The value for a sentence's placeholder. */
export function sign(kind: Sign['kind'], spoken: string, figure: string | number = '', letter = ''): string {
  return START + [kind, figure, letter, spoken].join(BETWEEN) + END;
}

/** For a mark on some squares. It follows the words that name them. */
export function signOn(kind: Sign['kind'], grid: ShownGrid, squares: number[]): string {
  const places = squares.slice(0, MOST_PLACES).map((square) => placeOf(grid, square));
  if (squares.length > MOST_PLACES) places.push(t('{count} more', { count: squares.length - MOST_PLACES }));
  const between = t({ message: '; ', comment: 'Stands between places.' });
  return sign(kind, t('({places})', { places: places.join(between) }));
}

/** For one of `count` numbers. A number that stands alone needs none. */
export function letterOf(index: number, count: number): string {
  return count > 1 ? String.fromCharCode(65 + (index % 26)) : '';
}

export function partsOf(text: string): (string | Sign)[] {
  return text.split(SIGN).map((part, index) => {
    const [kind, figure, letter, spoken] = part.split(BETWEEN);
    return index % 2 === 0 ? part : { kind: kind as Sign['kind'], figure, letter, spoken };
  });
}

export function withPlaces(text: string): string {
  return partsOf(text)
    .map((part) => (typeof part === 'string' ? part : part.spoken))
    .join('');
}
