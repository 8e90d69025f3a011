import assert from 'node:assert/strict';
import { neighbours } from '../../src/engine/grid';
import { FLAG, HIDDEN } from '../../src/engine/square';
import { TECHNIQUES } from '../../src/engine/techniques';
import { generateDrill } from '../../src/solver';
import { findHint } from '../../src/solver/proofs/hint';
import { forEachFit } from '../support/positions';
import { forAll, seeds } from '../support/properties';

/** By brute force, the hidden squares that are the same in every layout. */
function provable(position, usesCount) {
  const all = [...position.cells.keys()];
  const [clues, hidden] = [true, false].map((isOpen) =>
    all.filter((square) => position.cells[square] >= 0 === isOpen),
  );
  const frontier = hidden.filter((square) =>
    neighbours(position, square).some((other) => clues.includes(other)),
  );
  const interior = hidden.length - frontier.length;
  const [canBeMine, canBeSafe] = [new Set(), new Set()];
  forEachFit(position, frontier, clues, new Set(), (mines) => {
    const rest = position.mines - mines.size;
    if (usesCount && (rest < 0 || rest > interior)) return;
    for (const square of hidden) {
      const isInterior = !frontier.includes(square);
      if (isInterior ? !usesCount || rest > 0 : mines.has(square)) canBeMine.add(square);
      if (isInterior ? !usesCount || rest < interior : !mines.has(square)) canBeSafe.add(square);
    }
  });
  return {
    safe: hidden.filter((square) => !canBeMine.has(square)),
    mines: hidden.filter((square) => !canBeSafe.has(square)),
  };
}

/** The fewest numbers that prove anything: 1, 2, or 3 for more. */
function numbersNeeded({ position, flags }) {
  const isUnknown = (square) => position.cells[square] < 0 && !flags.includes(square);
  const numbers = [...position.cells.keys()]
    .filter((square) => position.cells[square] >= 0)
    .map((square) => ({
      squares: neighbours(position, square).filter(isUnknown),
      need:
        position.cells[square] - neighbours(position, square).filter((other) => flags.includes(other)).length,
    }))
    .filter(({ squares }) => squares.length > 0);
  const minesLeft = {
    squares: [...position.cells.keys()].filter(isUnknown),
    need: position.mines - flags.length,
  };
  if ([...numbers, minesLeft].some(({ squares, need }) => need === 0 || need === squares.length)) return 1;
  const own = (a, b) => a.squares.filter((square) => !b.squares.includes(square)).length;
  const proves = (a, b) =>
    own(a, b) < a.squares.length && own(a, b) + own(b, a) > 0 && a.need - b.need === own(a, b);
  return numbers.some((a) => numbers.some((b) => proves(a, b))) ? 2 : 3;
}

describe('a drill', () => {
  for (const technique of TECHNIQUES) {
    it(`of ${technique} has exactly the provable answers, needs its technique, and is fresh each time`, () => {
      const boards = new Map();
      forAll(
        [seeds],
        (seed) => {
          const drill = generateDrill(technique, seed);
          const { position, flags, safe, mines } = drill;
          assert.deepEqual(provable(position, true), {
            safe,
            mines: [...flags, ...mines].sort((a, b) => a - b),
          });
          assert.ok(safe.length + mines.length > 0);
          const isDeep = technique === 'chain' || technique === 'counting';
          assert.equal(numbersNeeded(drill), technique.startsWith('all-') ? 1 : isDeep ? 3 : 2);
          const uncounted = provable(position, false);
          assert.equal(
            [...uncounted.safe, ...uncounted.mines].every((square) => flags.includes(square)),
            technique === 'counting',
          );
          const squares = Uint8Array.from(position.cells, (cell, square) =>
            flags.includes(square) ? FLAG : cell < 0 ? HIDDEN : cell,
          );
          const hint = findHint(position, squares, 0);
          assert.equal(hint.finding?.technique, technique);
          boards.set(seed, position.cells.join());
        },
        40,
      );
      assert.equal(new Set(boards.values()).size, boards.size);
    });
  }

  it('is the same for the same seed', () => {
    assert.deepEqual(generateDrill('hole', 7), generateDrill('hole', 7));
  });

  it('is refused for an unknown technique, with the known ones', () => {
    assert.throws(() => generateDrill('1-3', 1), /no technique "1-3".*1-2-1/);
  });
});
