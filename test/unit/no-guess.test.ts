import assert from 'node:assert/strict';
import { Board } from '../../src/engine/board';
import { layMines, layoutOf, numbersOf } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { generateNoGuess, mineProbabilities } from '../../src/solver';
import { forAll, seeds, starts } from '../support/properties';

/** Plays with the engine, from the visible numbers alone. */
function needsNoGuess(layout, start) {
  const board = new Board(layout);
  board.lay(layout);
  for (let safe = [start]; safe.length > 0;) {
    for (const square of safe) board.play({ kind: 'open', square });
    const position = positionOf(layout, board.squares);
    const { probabilities } = mineProbabilities(position);
    safe = [...probabilities.keys()].filter(
      (square) => probabilities[square] === 0 && position.cells[square] < 0,
    );
  }
  return board.status === 'won';
}

function assertSound(size, start, mineAt) {
  const layout = layoutOf(size, mineAt);
  assert.equal(layout.mines, size.mines);
  assert.equal(numbersOf(layout)[start] + mineAt[start], 0);
  assert.ok(needsNoGuess(layout, start));
}

describe('no-guess boards', () => {
  it('open at the first click, wherever it is, and fall to logic', () => {
    forAll(
      [starts(14, 0.4).filter(({ size }) => size.rows > 4 && size.columns > 4), seeds],
      ({ size, start }, seed) => {
        assertSound(size, start, generateNoGuess(size, start, seed));
      },
    );
  });

  for (const [rows, columns, mines] of [
    [16, 30, 99],
    [20, 30, 130],
    [16, 30, 170],
    [30, 30, 240],
    [100, 100, 2000],
  ]) {
    it(`are found for ${rows}×${columns} with ${mines} mines`, () => {
      for (let seed = 0; seed < 5; seed++)
        assertSound(
          { rows, columns, mines },
          seed * 61,
          generateNoGuess({ rows, columns, mines }, seed * 61, seed),
        );
    });
  }

  it('are the same for the same seed', () => {
    const deal = (seed) => generateNoGuess({ rows: 16, columns: 30, mines: 170 }, 0, seed);
    assert.deepEqual(deal(1), deal(1));
    assert.notDeepEqual(deal(1), deal(2));
  });

  it('are uniform among all that need no guess', () => {
    const size = { rows: 4, columns: 4, mines: 3 };
    const all = new Map(
      Array.from({ length: 5000 }, (_, seed) => layMines(size, 0, 'opening', seededRandom(seed))).map(
        (layout) => [layout.mineAt.join(''), layout],
      ),
    );
    assert.equal(all.size, 220);
    const counts = new Map([...all].filter(([, layout]) => needsNoGuess(layout, 0)).map(([key]) => [key, 0]));
    const { size: boards } = counts;
    for (let seed = 0; seed < boards * 100; seed++) {
      const key = generateNoGuess(size, 0, seed).join('');
      counts.set(key, counts.get(key) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    assert.ok(chiSquared < boards + 4 * Math.sqrt(2 * boards), `${chiSquared} for ${boards} boards`);
  });

  it('leave no square of a large board always free', () => {
    const size = { rows: 52, columns: 52, mines: 600 };
    const used = new Uint8Array(52 * 52);
    for (let seed = 0; seed < 80; seed++)
      generateNoGuess(size, seed * 33, seed).forEach((mine, square) => (used[square] |= mine));
    assert.ok(used.every(Boolean));
  });

  it('are refused where there is none', () => {
    assert.equal(generateNoGuess({ rows: 2, columns: 3, mines: 1 }, 0, 1), undefined);
    assert.equal(generateNoGuess({ rows: 5, columns: 5, mines: 21 }, 12, 1), undefined);
  });
});
