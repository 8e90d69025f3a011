import assert from 'node:assert/strict';
import { LiveGame } from '../../src/play/live-game';
import { newRecord } from '../../src/play/record';
import { liveGame, picture, surroundings, TestTime } from '../support/boards';

const A = ['*..', '...', '...'];

describe('a live game', () => {
  let time, live;
  beforeEach(() => {
    time = new TestTime();
    live = liveGame(A, surroundings(time));
  });

  it('starts the clock with the first opened square, not with a flag', () => {
    live.play('flag', 0);
    live.play('open', 0);
    time.pass(5000);
    assert.equal(time.timers.size, 0);
    live.play('open', 4);
    time.pass(61_000);
    assert.equal(live.snapshot.clock, '1:01');
  });

  it('stops the clock at a loss by a chord, and keeps no timer', () => {
    live.play('open', 4);
    live.play('flag', 1);
    time.pass(2340);
    live.play('openOrChord', 4);
    time.pass(9000);
    assert.equal(live.snapshot.result.figures[0].value, '2.34 s');
    assert.equal(time.timers.size, 0);
  });

  it('counts no time away or asleep', () => {
    live.play('open', 4);
    time.pass(5000);
    live.attend(live, false);
    assert.equal(live.snapshot.pause, 'away');
    assert.equal(time.timers.size, 0);
    time.pass(60_000);
    live.attend(live, true);
    time.sleep(3_600_000);
    time.pass(0);
    assert.equal(live.snapshot.clock, '0:05');
  });

  it('shows every second once, across a pause', () => {
    const seen = [];
    live.ticked.on(() => seen.push(Math.floor(live.record.elapsedMs / 1000)));
    live.play('open', 4);
    time.pass(20_700);
    live.setPaused(true);
    time.pass(3450);
    live.setPaused(false);
    time.pass(39_300);
    assert.deepEqual(
      seen,
      Array.from({ length: 60 }, (_, index) => index + 1),
    );
  });

  it("takes no move in the player's pause, which coming back does not end", () => {
    live.play('open', 4);
    live.setPaused(true);
    live.attend(live, false);
    live.attend(live, true);
    live.play('open', 0);
    assert.equal(live.snapshot.pause, 'player');
    assert.equal(live.status, 'playing');
  });

  it('labels a win by the first click', () => {
    live.play('open', 8);
    assert.deepEqual(live.snapshot.result.labels, ['Won by the first click']);
    assert.equal(live.record.elapsedMs, 0);
  });

  it('ignores a square that is not on the board', () => {
    live.play('open', 9);
    assert.deepEqual(live.record.moves, []);
  });

  it('lays no mines for a click that a flag guards', () => {
    live = new LiveGame(
      newRecord({ size: { rows: 5, columns: 5, mines: 21 }, firstClick: 'opening', noGuess: false }),
      surroundings(),
    );
    live.play('flag', 0);
    live.play('open', 0);
    assert.equal(live.record.layout, undefined);
    live.play('open', 12);
    assert.equal(live.status, 'playing');
  });

  it('shows a view nothing of the hidden mines', () => {
    const other = liveGame(['...', '...', '..*']);
    for (const each of [live, other]) each.play('open', 4);
    assert.deepEqual({ ...live.snapshot, id: '' }, { ...other.snapshot, id: '' });
    assert.deepEqual(picture(live.snapshot), ['...', '.1.', '...']);
  });
});
