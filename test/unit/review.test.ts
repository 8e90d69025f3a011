import assert from 'node:assert/strict';
import { replayOf } from '../../src/engine/replay';
import { verdictOn } from '../../src/solver/grading';
import { reviewOf } from '../../src/solver/review';
import { chord, flag, game, open, play } from '../support/boards';

const ROW = ['.*..*.*.'];

describe('the verdict on a fatal move', () => {
  it('is a mistake, with its proof, for a provable mine', () => {
    const { text, hint } = verdictOn(game(ROW, open(0, 0), open(0, 1)));
    assert.equal(text, 'A mistake: row 1, column 2 was provably a mine.');
    assert.deepEqual([hint.kind, hint.square, hint.clues], ['mine', 1, [0]]);
  });

  it('is a mistake, with its proof, for a chord on a provably wrong flag', () => {
    const { kind, hint } = verdictOn(game(ROW, open(0, 0), open(0, 2), flag(0, 3), chord(0, 2)));
    assert.equal(kind, 'mistake');
    assert.match(hint.text, /the flag at row 1, column 4 is wrong/);
  });

  it('is a needless guess while a square was safe, which it shows', () => {
    const { text, hint } = verdictOn(game(ROW, open(0, 0), open(0, 2), open(0, 6)));
    assert.equal(text, 'A needless guess: the risk was 50%, while row 1, column 4 was provably safe.');
    assert.deepEqual([hint.kind, hint.square], ['safe', 3]);
  });

  it("is a forced guess, with its risk and the safest square's, when none was safe", () => {
    const { text } = verdictOn(game(['*....*.'], open(0, 1), open(0, 0)));
    assert.equal(text, 'A forced guess: the risk was 50%, and the safest square, row 1, column 4, had 25%.');
  });
});

describe('a review', () => {
  const moves = [
    open(0, 0),
    open(0, 2),
    open(0, 0),
    flag(0, 3),
    flag(0, 3),
    open(0, 5),
    open(0, 3),
    open(0, 4),
  ];
  const played = game(ROW, ...moves);
  for (const move of played.moves.slice(6)) move.timeMs += 4000;
  const review = reviewOf(replayOf(played));

  it('grades each move on what was visible then', () => {
    assert.deepEqual(
      review.moves.map(({ grade }) => grade),
      ['sound', 'forced-guess', 'wasted', 'mistake', 'sound', 'needless-guess', 'sound', 'mistake'],
    );
  });

  it('names the mistakes, the guesses and the hesitations', () => {
    assert.equal(
      review.summary,
      '2 mistakes (moves 4, 8), 1 needless guess (move 6), 1 forced guess (move 2). Longest hesitation: 5.00 s before move 7.',
    );
  });

  it('has changes that rebuild the board at every move', () => {
    const { squares } = play(ROW);
    review.moves.forEach(({ changes }, index) => {
      for (const change of changes) squares[change >> 4] = change & 15;
      assert.deepEqual(squares, play(ROW, ...moves.slice(0, index + 1)).squares);
    });
  });
});
