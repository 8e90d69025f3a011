import { distance } from '../../src/engine/grid';
import { FLAG, isOpen, MINE } from '../../src/engine/square';
import type { Snapshot } from '../../src/protocol/snapshot';
import type { BoardView } from './board-view';

/** More than this would cost frames, and most of them would be out of sight. */
const MOST_SQUARES = 400;
const LONGEST_RIPPLE_MS = 160;
const LONGEST_ENDING_MS = 450;
const POP: Keyframe[] = [{ scale: 1 }, { scale: 1.18, offset: 0.4 }, { scale: 1 }];

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function prefersStillness(): boolean {
  return document.body.classList.contains('vscode-reduce-motion') || reducedMotion.matches;
}

/** Starts each square's animation later the further it is from `origin`. */
function ripple(
  board: BoardView,
  origin: number,
  squares: number[],
  keyframes: Keyframe[],
  spanMs: number,
): void {
  if (squares.length > MOST_SQUARES) return;
  const distances = squares.map((square) => distance(board.grid, origin, square));
  const msPerSquare = spanMs / Math.max(10, ...distances);
  squares.forEach((square, index) => {
    const timing = { duration: spanMs * 0.7, delay: distances[index] * msPerSquare };
    board.animate(square, keyframes, { ...timing, easing: 'ease-out', fill: 'backwards' });
  });
}

/** Decoration only: the squares already hold their new state and take input. */
export function animateMove(
  board: BoardView,
  { status, squares, lastMove }: Pick<Snapshot, 'status' | 'squares' | 'lastMove'>,
  changed: number[],
): void {
  if (!lastMove || prefersStillness()) return;
  requestAnimationFrame(() => {
    const opened = changed.filter((square) => isOpen(squares[square]));
    if (opened.length > 8) {
      ripple(
        board,
        lastMove.square,
        opened,
        [{ backgroundColor: 'var(--tile)', offset: 0 }],
        LONGEST_RIPPLE_MS,
      );
    }
    if (status === 'won' || status === 'lost') {
      const shown = (state: number): boolean => (status === 'won' ? state === FLAG : state >= MINE);
      const mines = [...squares.keys()].filter((square) => shown(squares[square]));
      ripple(board, lastMove.square, mines, POP, LONGEST_ENDING_MS);
    }
  });
}
