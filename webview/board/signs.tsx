// A sign looks the same on a square and in a sentence, which is what ties the words to the board.
import { render, type VNode } from 'preact';
import { partsOf } from '../../src/text/signs';
import './signs.css';
import type { SquareSign } from './square-look';

function Sign({ kind, letter, figure, isEarlier }: SquareSign): VNode {
  const isSecond = letter?.length === 1 && letter.charCodeAt(0) % 2 === 0;
  const looks = ['sign', kind, isSecond && 'second', isEarlier && 'earlier'].filter(Boolean);
  return (
    <span
      class={looks.join(' ')}
      aria-hidden="true"
      data-letter={letter || undefined}
      data-figure={figure || undefined}
    />
  );
}

export function drawSigns(square: HTMLElement, signs: SquareSign[]): void {
  render(signs.map(Sign), square);
}

/** A screen reader gets places where the eye gets signs. */
export function Sentence({ text }: { text: string }): VNode {
  const parts = partsOf(text).map((part) =>
    typeof part === 'string' ? (
      part
    ) : (
      <span class="in-text" {...(part.spoken && { role: 'img', 'aria-label': part.spoken })}>
        <Sign {...part} />
      </span>
    ),
  );
  return <>{parts}</>;
}
