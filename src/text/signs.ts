// A sentence about the board can point at it. A sign in the text is drawn like the matching mark on the board, and a
// screen reader or the terminal gets places in its stead.
import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import { placeOf } from './units';

/** More places than this are only counted. */
const MOST_PLACES = 8;
/** A larger team is pointed at, not listed. */
const MOST_FIGURES = 3;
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
    | 'slip'
    | 'guess'
    | 'move'
    | 'heat'
    | 'wasted'
    /** It is only spoken. */
    | 'place';
  /** What is written in it. */
  figure: string;
  /** It belongs to the second of two teams, which has a colour and a pattern of its own. */
  isSecond: boolean;
  spoken: string;
}

/** The value for a sentence's placeholder. */
function sign(kind: Sign['kind'], spoken: string, figure = '', isSecond = false): string {
  return START + [kind, figure, isSecond || '', spoken].join(BETWEEN) + END;
}

function placesOf(places: string[]): string {
  const named = places.slice(0, MOST_PLACES);
  if (places.length > MOST_PLACES) named.push(t('{count} more', { count: places.length - MOST_PLACES }));
  return t('({places})', { places: named.join(t({ message: '; ', comment: 'Stands between places.' })) });
}

/** For a mark on some squares. It follows the words that name them. */
export function signOn(kind: Sign['kind'], grid: ShownGrid, squares: number[]): string {
  return sign(kind, placesOf(squares.map((square) => placeOf(grid, square))));
}

/** For squares that the words describe by their looks. It follows those words without a space. */
export function spokenPlaces(grid: ShownGrid, squares: number[]): string {
  return sign('place', ` ${withPlaces(signOn('place', grid, squares))}`);
}

/** For a mark that stands in for the word "square", after "this" or "these". */
export function signForSquares(kind: Sign['kind'], grid: ShownGrid, squares: number[]): string {
  const names = { places: withPlaces(signOn(kind, grid, squares)) };
  return sign(kind, squares.length === 1 ? t('square {places}', names) : t('squares {places}', names));
}

/** For a number or a team, after "this" or "these". */
export function signForNumbers(
  grid: ShownGrid,
  numbers: { clue: number; number: number }[],
  isSecond = false,
): string {
  const inOrder = numbers.toSorted((a, b) => a.clue - b.clue);
  const each = inOrder.map(({ clue, number }) =>
    t('{number} at {place}', { number, place: placeOf(grid, clue) }),
  );
  if (each.length > MOST_FIGURES)
    return t('numbers {places}', { places: sign('number', placesOf(each), '', isSecond) });
  const spoken = each.length === 1 ? each[0] : t('numbers {places}', { places: placesOf(each) });
  return sign('number', spoken, inOrder.map(({ number }) => number).join('·'), isSecond);
}

export function partsOf(text: string): (string | Sign)[] {
  return text.split(SIGN).map((part, index) => {
    const [kind, figure, isSecond, spoken] = part.split(BETWEEN);
    return index % 2 === 0
      ? part
      : { kind: kind as Sign['kind'], figure, isSecond: Boolean(isSecond), spoken };
  });
}

export function withPlaces(text: string): string {
  return partsOf(text)
    .map((part) => (typeof part === 'string' ? part : part.spoken))
    .join('');
}

/** Each sign as one word. */
export function withSymbols(text: string): string {
  const symbols: Partial<Record<Sign['kind'], string>> = { safe: '✓', mine: '✹', place: '' };
  return partsOf(text)
    .map((part) => (typeof part === 'string' ? part : part.figure || (symbols[part.kind] ?? '▢')))
    .join('');
}
