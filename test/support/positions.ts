import { Board } from '../../src/engine/board';
import { neighbours } from '../../src/engine/grid';
import { layMines, numbersOf } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { FLAG, HIDDEN } from '../../src/engine/square';
import { findHint } from '../../src/solver/proofs/hint';

/** `.` is hidden and `F` a flag. */
export function seen(mines, rows) {
  const size = { rows: rows.length, columns: rows[0].length, mines };
  const squares = Uint8Array.from(
    rows.join(''),
    (sign: string) => ({ '.': HIDDEN, F: FLAG })[sign] ?? Number(sign),
  );
  return { size, squares, position: positionOf(size, squares) };
}

/** A random board on which a random share of the safe squares is open. */
export function scattered(size, start, seed) {
  const random = seededRandom(seed);
  const layout = layMines(size, start, 'safe', random);
  const share = random(100);
  const cells = Int8Array.from(numbersOf(layout), (number, square) =>
    layout.mineAt[square] || random(100) > share ? -1 : number,
  );
  return { ...size, cells };
}

/** Calls `visit` with every way to put mines on `squares` that gives each of `clues` its number. */
export function forEachFit(position, squares, clues, mines, visit) {
  const around = new Map<number, number[]>(clues.map((clue) => [clue, neighbours(position, clue)]));
  const open = new Set(squares);
  const fits = () =>
    clues.every((clue) => {
      const count = around.get(clue).filter((square) => mines.has(square)).length;
      return (
        count <= position.cells[clue] &&
        count + around.get(clue).filter((square) => open.has(square)).length >= position.cells[clue]
      );
    });
  (function fill(index) {
    if (!fits()) return;
    if (index === squares.length) return visit(mines);
    open.delete(squares[index]);
    fill(index + 1);
    mines.add(squares[index]);
    fill(index + 1);
    mines.delete(squares[index]);
    open.add(squares[index]);
  })(0);
}

/** Plays a board by doing what each hint says, and shows every hint to `inspect` first. */
export function followHints(layout, start, inspect?) {
  const board = new Board(layout);
  board.lay(layout);
  board.play({ kind: 'open', square: start });
  for (let near = start; board.status === 'playing';) {
    const hint = findHint(layout, board.squares, near);
    inspect?.(hint, board);
    board.play({ kind: hint.kind === 'mine' ? 'flag' : 'open', square: (near = hint.square) });
  }
  return board.status;
}
