import assert from 'node:assert/strict';
import { Board } from '../../src/engine/board';
import { startingAfter } from '../../src/engine/starts';
import { toGame } from '../../src/engine/transcript';
import { readFile } from '../../src/formats';
import { gradeGame } from '../../src/solver/grades/review';
import { verdictOn } from '../../src/solver/grades/verdict';
import { describeGrade } from '../../src/text/grades';
import { explain } from '../../src/text/hints';
import { summarizeMoves } from '../../src/text/review';
import { chord, flag, game, open, picture, play } from '../support/boards';

const ROW = ['.*..*.*.'];

function judge(lost) {
  const { grade, proof } = verdictOn(lost);
  const { size } = lost.rules;
  return { grade, proof, text: describeGrade(size, grade), reason: proof && explain(size, proof).text };
}

describe('the verdict on a fatal move', () => {
  it('is a mistake, with its proof, for a provable mine', () => {
    const { text, proof } = judge(game(ROW, open(0, 0), open(0, 1)));
    assert.equal(text, 'A mistake: row 1, column 2 was provably a mine.');
    assert.deepEqual(
      [proof.kind, proof.square, proof.finding.numbers.map(({ clue }) => clue)],
      ['mine', 1, [0]],
    );
  });

  it('is a mistake, with its proof, for a chord on a provably wrong flag', () => {
    const { grade, reason } = judge(game(ROW, open(0, 0), open(0, 2), flag(0, 3), chord(0, 2)));
    assert.equal(grade.kind, 'mistake');
    assert.match(reason, /the flag at row 1, column 4 is wrong/);
  });

  it('is a needless guess while a square was safe, which it shows', () => {
    const { text, grade } = judge(game(ROW, open(0, 0), open(0, 2), open(0, 6)));
    assert.equal(text, 'A needless guess: the risk was 50%, while row 1, column 4 was provably safe.');
    assert.equal(grade.square, 3);
  });

  it("is a forced guess, with its risk and the safest square's, when none was safe", () => {
    const { text } = judge(game(['*....*.'], open(0, 1), open(0, 0)));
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
  const graded = gradeGame(played);

  it('grades each move on what was visible then', () => {
    assert.deepEqual(
      graded.map(({ grade }) => grade.kind),
      ['sound', 'forced-guess', 'wasted', 'mistake', 'sound', 'needless-guess', 'sound', 'mistake'],
    );
  });

  it('names the mistakes, the guesses and the hesitations', () => {
    assert.equal(
      summarizeMoves(graded),
      '2 mistakes (moves 4, 8). 1 needless guess (move 6). 1 forced guess (move 2). Longest hesitation: 5.00 s before move 7.',
    );
  });

  it('grades only the moves of the player, not the open squares of a .mine file', () => {
    const board = toGame(readFile('a.mine', Buffer.from('8x1x3\n1?11?2?H\n')).game);
    const grades = gradeGame({ ...board, moves: [{ kind: 'open', square: 7, timeMs: 0 }] });
    assert.equal(summarizeMoves(grades), 'No guesses and no mistakes.');
    assert.equal(grades.length, 1);
  });

  it('offers practice from any move, and from the end just before the last', () => {
    const positionAfter = (count) => picture(Board.before(startingAfter(played, count)));
    assert.deepEqual([0, 2, 8].map(positionAfter), [['........'], ['1.1.....'], ['1.11.2..']]);
  });

  it('has changes that rebuild the board at every move', () => {
    const { squares } = play(ROW);
    graded.forEach(({ changes }, index) => {
      for (const change of changes) squares[change >> 4] = change & 15;
      assert.deepEqual(squares, play(ROW, ...moves.slice(0, index + 1)).squares);
    });
  });
});
