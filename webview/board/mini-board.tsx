import type { VNode } from 'preact';
import { Sign } from './signs';

/** For each kind of play. */
export const PICTURES = {
  classic: ['001.', '012.', '01F.'],
  daily: ['.3..', '...2', '1...'],
  puzzle: ['..2.', '4...', '..1.'],
  sprint: ['o**o', '1221', '0000'],
  learn: ['1110', '1*21', 'oo..'],
};

const STATES: Partial<Record<string, string>> = { '.': 'hidden', o: 'hidden', '*': 'hidden', F: 'flag' };

/** A small picture of a board: figures, `.` for hidden, `F` for a flag, and `o` and `*` for what is proved safe or a mine. */
export function MiniBoard({ rows }: { rows: string[] }): VNode {
  return (
    <span
      class="mini-board"
      aria-hidden="true"
      style={{ '--rows': rows.length, '--columns': rows[0].length }}
    >
      {Array.from(rows.join(''), (sign) => (
        <span data-state={STATES[sign] ?? sign}>
          {(sign === 'o' || sign === '*') && <Sign kind={sign === 'o' ? 'safe' : 'mine'} />}
        </span>
      ))}
    </span>
  );
}
