// A sign looks the same on a square and in a sentence, which is what ties the words to the board.
import { partsOf } from '../../src/text/signs';
import { element } from '../shared/dom';
import './signs.css';
import type { SquareSign } from './square-look';

export function signNode({ kind, letter = '', figure = '', isEarlier = false }: SquareSign): HTMLElement {
  const isSecond = letter.length === 1 && letter.charCodeAt(0) % 2 === 0;
  const node = element('span', { class: `sign ${kind}`, 'aria-hidden': 'true' });
  node.classList.toggle('second', isSecond);
  node.classList.toggle('earlier', isEarlier);
  if (letter) node.dataset.letter = letter;
  if (figure) node.dataset.figure = figure;
  return node;
}

/** A sentence's nodes. A screen reader gets places where the eye gets signs. */
export function withSigns(text: string): (HTMLElement | string)[] {
  return partsOf(text).map((part) =>
    typeof part === 'string'
      ? part
      : element(
          'span',
          { class: 'in-text', ...(part.spoken && { role: 'img', 'aria-label': part.spoken }) },
          signNode(part),
        ),
  );
}
