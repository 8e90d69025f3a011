import assert from 'node:assert/strict';
import { Board } from '../../src/engine/board';
import { layMines, numbersOf } from '../../src/engine/layout';
import { progressOf } from '../../src/engine/progress';
import { seededRandom } from '../../src/engine/random';
import { TechniqueTimer } from '../../src/library/timing';
import { scoreOf } from '../../src/records/score';
import { measureBoard, mineProbabilities } from '../../src/solver';
import { timeSteps } from '../../src/solver/grades/timing';
import { chord, flag, game, gameServices, layout, open } from '../support/boards';
import { playedGame } from '../support/games';
import { seen } from '../support/positions';
import { forAll, seeds, starts } from '../support/properties';

const SIZE = { rows: 9, columns: 9, mines: 14 };

describe('measures', () => {
  it('of a board count its openings, its islands and a greedy play with chords', () => {
    const board = layout(['...', '.*.', '...']);
    assert.deepEqual(measureBoard(board, board.mineAt), { bbbv: 8, openings: 0, islands: 1, zini: 5 });
  });

  it('count an opening for each click on a zero that it takes to open them all', () => {
    forAll([starts(12, 0.2), seeds], ({ size, start }, seed) => {
      const mines = layMines(size, start, 'safe', seededRandom(seed));
      const board = new Board(size);
      board.lay(mines);
      numbersOf(mines).forEach((number, square) => {
        if (number === 0 && !mines.mineAt[square]) board.play({ kind: 'open', square });
      });
      assert.equal(measureBoard(size, mines.mineAt).openings, board.movesThatOpened);
    });
  });

  it("count a click as effective if it opens something or sets a square's first flag", () => {
    const played = game(
      ['*..', '...'],
      open(1, 1),
      open(1, 1),
      flag(0, 0),
      flag(0, 0),
      flag(0, 0),
      chord(1, 1),
    );
    assert.deepEqual(
      progressOf(played).map(({ effectiveClicks }) => effectiveClicks),
      [0, 1, 1, 2, 2, 2, 3],
    );
  });

  it('move by move end at the solved 3BV of the whole game', () => {
    forAll([seeds], (seed) => {
      const played = playedGame(SIZE, seed, { lucky: false });
      const { solvedBbbv, bbbv, zini } = scoreOf(played);
      assert.equal(progressOf(played).at(-1).solvedBbbv, solvedBbbv);
      assert.ok(zini <= bbbv);
    });
  });

  it('name the number at fault in an impossible position, or else the total', () => {
    assert.throws(() => mineProbabilities(seen(2, ['0.2.']).position), /the 2 at row 1, column 3/);
    assert.throws(() => mineProbabilities(seen(1, ['.2.']).position), /mine count of 1/);
  });
});

describe('the times of techniques', () => {
  it('charge a deduction once, to the move that needed it', () => {
    const played = game(['...', '...', '*.*', '.*.', '...'], open(0, 0), flag(2, 0), open(2, 1));
    assert.deepEqual(timeSteps(played), [
      { technique: '1-2-1', ms: 1000 },
      { technique: undefined, ms: 1000 },
    ]);
  });

  it('rank first what the player is slow at, and say nothing from too few games', async () => {
    const games = Array.from({ length: 12 }, (_, seed) => {
      const played = playedGame({ rows: 16, columns: 16, mines: 50 }, seed);
      const steps = timeSteps(played);
      let timeMs = 0;
      played.moves
        .slice(1)
        .forEach(
          (move, index) => (move.timeMs = timeMs += steps[index].technique === 'reduction' ? 3300 : 300),
        );
      return played;
    });
    const timer = new TechniqueTimer(
      { find: async (id) => games.find((each) => each.id === id) },
      gameServices().work,
    );
    const scores = games.map((each) => scoreOf(each));
    const {
      advice,
      techniques: [first, second],
    } = await timer.timesOf(scores, '16x16x50');
    assert.deepEqual([first.technique, first.meanMs, second.lostMsPerGame], ['reduction', 3300, 0]);
    assert.equal(first.lostMsPerGame, (3000 * first.moves) / 12);
    assert.equal(advice, first);
    assert.deepEqual((await timer.timesOf(scores.slice(0, 4), '16x16x50')).techniques, []);
  });
});
