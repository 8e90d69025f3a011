import assert from 'node:assert/strict';
import { neighbours } from '../../src/engine/grid';
import { layoutOf } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { FLAG } from '../../src/engine/square';
import { generateNoGuess } from '../../src/solver';
import { findHint } from '../../src/solver/proofs/hint';
import { explain } from '../../src/text/hints';
import { followHints, forEachFit, seen } from '../support/positions';
import { forAll, seeds } from '../support/properties';

function hintFor(mines, rows, near = 0) {
  const { size, squares } = seen(mines, rows);
  return worded(size, findHint(size, squares, near));
}

function worded(size, hint) {
  return { ...hint, ...explain(size, hint), clues: hint.finding?.numbers.map(({ clue }) => clue) };
}

/** Brute force: do these numbers, with the flags and perhaps the total, leave the square only one way to be? */
function proves(board, hint, clues) {
  const position = positionOf(board.size, board.squares);
  const unknown = (square) => position.cells[square] < 0 && board.squares[square] !== FLAG;
  const squares = [...new Set([hint.square, ...clues.flatMap((clue) => neighbours(position, clue))])].filter(
    unknown,
  );
  const elsewhere = [...board.squares.keys()].filter(unknown).length - squares.length;
  const flags = new Set([...board.squares.keys()].filter((square) => board.squares[square] === FLAG));
  let proved = true;
  forEachFit(position, squares, clues, flags, (mines) => {
    const rest = position.mines - mines.size;
    const possible = !hint.text.startsWith('Count') || (rest >= 0 && rest <= elsewhere);
    if (possible && mines.has(hint.square) !== (hint.kind === 'mine')) proved = false;
  });
  return proved;
}

describe('hints', () => {
  it('win no-guess boards, each proved by its marked numbers and by no fewer of them', () => {
    const kinds = new Set();
    forAll(
      [seeds],
      (seed) => {
        const size = { rows: 8, columns: 9, mines: 17 };
        const start = seed % 72;
        const ending = followHints(
          layoutOf(size, generateNoGuess(size, start, seed)),
          start,
          (found, board) => {
            const hint = worded(size, found);
            assert.notEqual(hint.kind, 'guess');
            assert.ok(proves(board, hint, hint.clues), hint.text);
            const { safe, mines } = hint.finding;
            assert.ok((hint.kind === 'mine' ? mines : safe).includes(hint.square), hint.text);
            for (const square of [...safe, ...mines])
              assert.ok(
                proves(board, { ...hint, square, kind: safe.includes(square) ? 'safe' : 'mine' }, hint.clues),
                hint.text,
              );
            for (const spared of hint.clues)
              assert.ok(
                !proves(
                  board,
                  hint,
                  hint.clues.filter((clue) => clue !== spared),
                ),
                hint.text,
              );
            for (const [, number, row, column] of hint.text.matchAll(
              /the (\d) at row (\d+), column (\d+)/gi,
            )) {
              assert.equal(board.squares[(row - 1) * 9 + (column - 1)], Number(number));
            }
            kinds.add(hint.text.startsWith('Count') ? 'count' : Math.min(hint.clues.length, 3));
          },
        );
        assert.equal(ending, 'won');
      },
      120,
    );
    assert.deepEqual(kinds, new Set([1, 2, 3, 'count']));
  });

  it('show a mine first when the safe square leans on it', () => {
    assert.equal(
      hintFor(2, ['1.1...']).text,
      'The 1 at row 1, column 1 touches only 1 unopened square. So row 1, column 2 is a mine.',
    );
    assert.equal(
      hintFor(2, ['1F1...']).text,
      'The 1 at row 1, column 3 already has its mine flagged. So row 1, column 4 is safe.',
    );
  });

  it('stay near the player', () => {
    assert.deepEqual(
      [0, 9].map((near) => hintFor(3, ['1F1....1F1'], near).square),
      [3, 6],
    );
  });

  it('name the patterns', () => {
    assert.match(hintFor(2, ['.....', '11...', '.....']).text, /^This is a hole pattern/);
    assert.match(hintFor(2, ['....', '111.']).text, /^This is a 1-1 pattern/);
    assert.match(hintFor(2, ['...', '121']).text, /^This is a 1-2-1 pattern/);
    assert.match(hintFor(2, ['....', '1221']).text, /^This is a 1-2-2-1 pattern/);
  });

  it('show the counting where only the mine count helps', () => {
    assert.equal(
      hintFor(2, ['.1...1.']).text,
      'Count the mines: 2 are left to find. The squares beside the marked numbers must take 1 + 1 = 2, which leaves none. So row 1, column 4 is safe.',
    );
  });

  it('point out a provably wrong flag, and trust no flag that is not proved', () => {
    assert.match(hintFor(2, ['1F1F..']).text, /the flag at row 1, column 4 is wrong/);
    assert.equal(hintFor(1, ['F1.']).kind, 'guess');
  });

  it('say when nothing is safe, with the risk of the best guess', () => {
    assert.match(
      hintFor(1, ['1.', '..']).text,
      /^No square is provably safe\. The best guess is row \d, column \d, with a risk of 33%\.$/,
    );
  });
});
