import assert from 'node:assert/strict';
import { Board } from '../../src/engine/board';
import { startingAfter } from '../../src/engine/starts';
import { toGame } from '../../src/engine/transcript';
import { readFile } from '../../src/formats';
import { gradeMove } from '../../src/solver';
import { Grader } from '../../src/solver/grades/grader';
import { gradeGame, reviewGame } from '../../src/solver/grades/review';
import { verdictOn } from '../../src/solver/grades/verdict';
import { describeGrade } from '../../src/text/grades';
import { speakHint } from '../../src/text/hints';
import { costliestMoves, gapTo, scaledTo } from '../../webview/review/time-map';
import { chord, flag, game, open, picture, play } from '../support/boards';
import { seen as seenBoard } from '../support/positions';

const ROW = ['.*..*.*.'];

function judge(lost) {
  const { grade, proof, seen } = verdictOn(lost);
  const { size } = lost.rules;
  return {
    grade,
    proof,
    seen,
    text: describeGrade(grade),
    reason: proof && speakHint(size, proof, proof.finding.beats.length),
  };
}

/** The moves that were not simply sound, with their numbers. */
const summarizeMoves = (moves) =>
  moves
    .flatMap(({ grade: { kind } }, index) =>
      kind === 'sound' || kind === 'wasted' ? [] : `${kind} ${index + 1}`,
    )
    .join(', ');

describe('the verdict on a fatal move', () => {
  it('is a mistake, with its proof, for a provable mine', () => {
    const { text, proof } = judge(game(ROW, open(0, 0), open(0, 1)));
    assert.equal(text, 'A mistake: that square was provably a mine.');
    assert.deepEqual([proof.kind, proof.square, proof.finding.clues], ['mine', 1, [0]]);
  });

  it('is a mistake, with its proof, for a chord on a provably wrong flag', () => {
    const { grade, reason } = judge(game(ROW, open(0, 0), open(0, 2), flag(0, 3), chord(0, 2)));
    assert.equal(grade.kind, 'mistake');
    assert.match(reason, /your flag on this square \(row 1, column 4\) is wrong/);
  });

  it('marks the number of a chord on a guessed flag, as its sentence does', () => {
    const { grade, square } = verdictOn(game(['*.', '..', '..'], open(1, 0), flag(0, 1), chord(1, 0)));
    assert.match(describeGrade(grade), /One of the chord's flags was only a guess/);
    assert.equal(square, 2);
  });

  it('is a needless guess while a square was safe, which it shows', () => {
    const { text, proof, seen } = judge(game(ROW, open(0, 0), open(0, 2), open(0, 6)));
    assert.equal(text, 'A needless guess: the risk was 50%, while another square was provably safe.');
    assert.deepEqual([proof.kind, proof.square], ['safe', 3]);
    assert.deepEqual(seen, play(ROW, open(0, 0), open(0, 2)).squares);
  });

  it("is a poor guess, with its risk and the safest square's, when a far safer one was on offer", () => {
    const { text } = judge(game(['*....*.'], open(0, 1), open(0, 0)));
    assert.equal(text, 'A poor guess: nothing was safe, but the risk was 50% where 25% was on offer.');
  });

  it("is given when the game's budget for grading has run out", () => {
    const lost = game(ROW, open(0, 0), open(0, 2), open(0, 1));
    const board = Board.before(lost);
    const grader = new Grader(board, lost, -1);
    const grades = lost.moves.map((move) => [{ ...move, grade: grader.grade(move) }, board.play(move)][0]);
    assert.equal(summarizeMoves(grades), 'ungraded 2, mistake 3');
  });
});

describe('gradeMove', () => {
  const grade = (mines, rows, square) => gradeMove(seenBoard(mines, rows).position, square);

  it('calls a 50/50 that nothing could settle forced, even while other squares are safe', () => {
    // The pair on the left holds one mine. The pair on the right holds the other, so the last column is safe.
    const rows = ['.101..', '.101..'];
    assert.deepEqual(
      [0, 4, 5].map((square) => grade(2, rows, square)),
      ['forced-guess', 'forced-guess', 'sound'],
    );
  });

  it('calls a 50/50 needless while a safe square could still settle it', () => {
    assert.equal(grade(1, ['.1..'], 2), 'needless-guess');
  });

  it("calls a guess poor only under four fifths of the safest square's chance", () => {
    // Beside the 1 the chance is 2/3. Elsewhere it is 4/5 with five squares, and 7/8 with eight.
    assert.equal(grade(2, ['1..', '...', '...'], 1), 'forced-guess');
    assert.equal(grade(2, ['1...', '....', '....'], 1), 'poor-guess');
  });

  it('calls a certain mine a mistake', () => {
    assert.equal(grade(1, ['1..'], 1), 'mistake');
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

  it('names the mistakes and the guesses', () => {
    assert.equal(summarizeMoves(graded), 'forced-guess 2, mistake 4, needless-guess 6, mistake 8');
  });

  it('leads with the fatal move, the worst risk and the longest wait', () => {
    assert.deepEqual(costliestMoves({ moves: reviewGame(played), result: 'lost' }), [8, 7, 6]);
  });

  it('calls a guess free where the rules made it safe', () => {
    const fair = game(['*.....*'], open(0, 1), open(0, 2));
    assert.equal(
      summarizeMoves(gradeGame({ ...fair, rules: { ...fair.rules, guesses: 'fair' } })),
      'free-guess 2',
    );
  });

  it('calls no guess free that lost the game', () => {
    const lost = game(
      ['....*', '.....', '.**.*', '.*.*.', '.....'],
      open(0, 0),
      flag(0, 4),
      flag(1, 4),
      flag(2, 2),
      chord(1, 3),
    );
    const graded = gradeGame({ ...lost, rules: { ...lost.rules, guesses: 'fair' } });
    assert.notEqual(graded.at(-1).grade.kind, 'free-guess');
  });

  it('gives the gap to the best game at the same share solved', () => {
    const pace = (...times) => times.map((timeMs, solvedBbbv) => ({ timeMs, solvedBbbv }));
    assert.deepEqual(
      [0, 1, 2, 3].map((count) => gapTo(scaledTo(3, pace(0, 500, 3000)), pace(0, 800, 2000, 2500), count)),
      [undefined, 300, -1000, -500],
    );
  });

  it('grades only the moves of the player, not the open squares of a .mine file', () => {
    const board = toGame(readFile('a.mine', Buffer.from('8x1x3\n1?11?2?H\n')).game);
    const grades = gradeGame({ ...board, moves: [{ kind: 'open', square: 7, timeMs: 0 }] });
    assert.equal(summarizeMoves(grades), '');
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
