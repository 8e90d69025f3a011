import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { addDays, daysFrom, levelOfDay, localDay } from '../../src/engine/days';
import { readFile } from '../../src/formats';
import { playDaily } from '../../src/play/daily';
import { toCsv } from '../../src/records/csv';
import { dayResultsOf, daysInARow } from '../../src/records/days';
import { statisticsOf } from '../../src/records/statistics';
import { dailyBoard } from '../../src/solver';
import { FIRST_DAY } from '../../src/solver/deal/daily';
import table from '../../src/solver/deal/daily-table.json';
import { sharedLines } from '../../src/text/daily';
import { gameServices, record, TestTime } from '../support/boards';
import { assertPuzzle } from '../support/levels';
import { slip, solve, step } from '../support/puzzles';
import { exported } from '../support/transfers';
import { Disk, openWindow } from '../support/window';

const DAY = '2027-01-04';

describe('the daily board', () => {
  it('goes from easy on Monday to fiendish on Sunday', () => {
    assert.deepEqual(daysFrom(DAY, 7).map(levelOfDay), [
      'easy',
      'medium',
      'medium',
      'hard',
      'hard',
      'hard',
      'fiendish',
    ]);
  });

  it("is a puzzle of its level on every day of two years, by a grader of the test's own", function () {
    this.timeout(60_000);
    assert.ok(table.length > 2 * 365 && table.length % 7 === 0 && new Set(table).size === table.length);
    for (const day of daysFrom(FIRST_DAY, table.length)) assertPuzzle(dailyBoard(day), levelOfDay(day));
  });

  it('is turned or mirrored before the table and beyond it', () => {
    const days = [-3, -1, 0, 1, 2, 3, 4, 6].map((round) => addDays(DAY, round * table.length));
    for (const day of [...days, '0001-01-01', '9999-12-31']) assertPuzzle(dailyBoard(day), levelOfDay(day));
    assert.equal(new Set(days.map((day) => dailyBoard(day).layout.join())).size, days.length);
  });

  it('is the same in every release', () => {
    const boards = daysFrom(FIRST_DAY, 735).map(dailyBoard);
    assert.equal(
      createHash('sha256').update(JSON.stringify(boards)).digest('hex').slice(0, 12),
      '4bc21c517b00',
    );
  });

  it('follows the local date, and refuses what is no date', () => {
    assert.deepEqual(
      [0, 23].map((hour) => localDay(new Date(2027, 0, 4, hour, 30).getTime())),
      [DAY, DAY],
    );
    assert.equal(localDay(Date.parse('2026-12-29T03:32Z'), 'America/Los_Angeles'), '2026-12-28');
    for (const text of ['2027-02-30', '2027-1-4', 'today'])
      assert.throws(() => dailyBoard(text), /is no date/);
  });

  it('counts the days in a row, which an open today does not end', () => {
    const results = [1, 3, 4, 9].map((day) => ({ day: `2027-01-0${day}`, isSolved: true }));
    assert.deepEqual(
      [4, 5, 6].map((day) => daysInARow(results, `2027-01-0${day}`)),
      [2, 2, 0],
    );
  });
});

describe('the daily board in a window', () => {
  const start = (window, day = DAY) => playDaily(day, { ...gameServices(), ...window });

  async function act(window, action) {
    window.time.pass(1);
    await action(window.game);
    await window.save();
  }

  async function twoWindows() {
    const [disk, time] = [new Disk(), new TestTime()];
    const windows = [0, 1].map(() => openWindow(disk, undefined, time));
    for (const window of windows) await start(window);
    return windows;
  }

  it('goes on with an attempt, shows it again once it is solved, and shares how it went', async () => {
    const window = openWindow(new Disk());
    await start(window);
    const { id } = window.game;
    await act(window, slip);
    for (const action of [solve, () => undefined]) {
      for (const rows of [['.*.*.'], ['.*.*.']]) await window.start(rows).then(() => window.open(0));
      await start(window);
      assert.equal(window.game.id, id);
      await act(window, action);
    }
    assert.deepEqual(sharedLines(window.game.record, window.game.score), [
      'Coffee Break Minesweeper 2027-01-04, Easy',
      '🟨🟩🟩🟩🟩',
      '0:00 · 1 slip · no hints',
    ]);
  });

  it('keeps a day of the earlier, larger boards, and puts all days in one row', async () => {
    const window = openWindow(new Disk());
    const earlier = (daily) => {
      const game = record(['.*.*.']);
      return window.session.start({
        ...game,
        origin: 'daily',
        rules: { ...game.rules, noGuess: true, logic: 'easy', daily },
      });
    };
    const { id } = earlier(DAY);
    await window.open(0);
    earlier('2027-01-03');
    await window.open(0, 1);
    await start(window);
    assert.equal(window.game.id, id);
    await window.open(2, 4);
    await start(window, '2027-01-03');
    await act(window, solve);
    const games = await window.library.all();
    assert.deepEqual(
      dayResultsOf(games)
        .map(({ day, isSolved, timeMs }) => [day, isSolved, timeMs !== undefined])
        .sort(),
      [
        ['2027-01-03', true, false],
        [DAY, true, true],
      ],
    );
    assert.deepEqual(
      (await statisticsOf(games)).groups.map(({ key }) => key),
      ['daily'],
    );
  });

  it('gives one answer everywhere when two windows had it open before either moved', async () => {
    const [a, b] = await twoWindows();
    await act(a, step);
    await act(b, solve);
    await act(a, solve);
    assert.deepEqual(
      [a, b].map(({ game }) => game.snapshot.labels),
      [[], ['practice']],
    );
    assert.match(await toCsv(await a.library.records()), /,won,.*,Practice,/);
    assert.equal(readFile('a.msreplay', exported(b.game.record)).replay.origin, 'practice');
  });

  it('goes over to the attempt that another window has begun', async () => {
    const [a, b] = await twoWindows();
    await act(a, step);
    await start(b);
    assert.equal(b.game.id, a.game.id);
  });

  it('is not under way before the first move, but is after a hint, dated today', async () => {
    const window = openWindow(new Disk());
    await start(window);
    assert.equal(window.game.snapshot.isUnderWay, false);
    window.game.perform('hint');
    assert.equal((await window.library.all())[0].playedAt, window.time.date());
    await window.start(['.*.']);
    await start(window);
    assert.deepEqual(window.game.snapshot.labels, ['assisted']);
  });
});
