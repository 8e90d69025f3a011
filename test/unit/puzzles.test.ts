import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { Board } from '../../src/engine/board';
import { addDays, localDay } from '../../src/engine/days';
import { layoutOf, numbersOf } from '../../src/engine/layout';
import { LEVELS } from '../../src/engine/levels';
import { LOGIC_LEVELS } from '../../src/engine/mode';
import { startingAfter } from '../../src/engine/starts';
import { readFile } from '../../src/formats';
import { playDaily } from '../../src/play/daily';
import { LiveGame } from '../../src/play/live-game';
import { toCsv } from '../../src/records/csv';
import { dayResultsOf } from '../../src/records/days';
import { groupOf, scoreOf } from '../../src/records/score';
import { dailyBoard, generateNoGuess } from '../../src/solver';
import { logicOfGame } from '../../src/solver/deal/level';
import { dealNoGuess } from '../../src/solver/deal/offers';
import { resultLine } from '../../src/text/daily';
import { flag, game, gameServices, open, picture, TestTime, undealt } from '../support/boards';
import { gradeLevel } from '../support/levels';
import { forAll, seeds } from '../support/properties';
import { exported } from '../support/transfers';
import { Disk, openWindow } from '../support/window';

describe('logic levels', () => {
  for (const logic of LOGIC_LEVELS) {
    it(`deal ${logic} boards on every preset and beyond, by a grader of the test's own`, () => {
      for (const size of [
        ...LEVELS,
        { rows: 12, columns: 12, mines: 45 },
        { rows: 26, columns: 26, mines: 130 },
      ]) {
        forAll(
          [seeds],
          (seed) => {
            const start = seed % (size.rows * size.columns);
            const layout = layoutOf(size, generateNoGuess(size, start, seed, logic));
            assert.deepEqual(
              [layout.mines, numbersOf(layout)[start], gradeLevel(layout, start)],
              [size.mines, 0, logic],
            );
          },
          size.rows > 12 ? 2 : 10,
        );
      }
    });

    it(`say of a finished ${logic} game what it was, with a hardest step of that level`, () => {
      const size = { rows: 10, columns: 10, mines: 18 };
      const layout = layoutOf(size, generateNoGuess(size, 0, 5, logic));
      const { level, hardestStep } = logicOfGame({
        ...undealt(size),
        layout,
        moves: [{ kind: 'open', square: 0, timeMs: 0 }],
      });
      assert.equal(level, logic);
      const techniques =
        { easy: /^none$/, medium: /^(1-.*|reduction|hole|overlap)$/ }[logic] ?? /^(chain|counting)$/;
      assert.match(hardestStep?.proof.finding.technique ?? 'none', techniques);
    });
  }

  it('offer the nearest level where there is no board, and play it', async () => {
    const live = new LiveGame(
      undealt({ rows: 5, columns: 5, mines: 1 }, { noGuess: true, logic: 'fiendish' }),
      gameServices(),
    );
    live.play('open', 12);
    await live.settled();
    const { otherLogic } = live.snapshot.help.offer;
    live.perform('otherLogic');
    assert.deepEqual([live.record.rules.logic, gradeLevel(live.record.layout, 12)], [otherLogic, otherLogic]);
  });

  it('offer only a count of mines that has a board', () => {
    const size = { rows: 2, columns: 30, mines: 11 };
    const { mines, mineAt } = dealNoGuess(size, 15, 1).offers.fewerMines;
    assert.ok(mines < 11 && layoutOf(size, mineAt).mines === mines && gradeLevel(layoutOf(size, mineAt), 15));
  });

  it('have records of their own, as have the rules for guesses', () => {
    const modes = [
      {},
      { noGuess: true },
      { noGuess: true, logic: 'hard' },
      { guesses: 'fair' },
      { guesses: 'strict' },
    ];
    assert.equal(new Set(modes.map((mode) => groupOf(scoreOf(undealt(LEVELS[0], mode))))).size, modes.length);
  });

  it('keep the start square and the mode when a no-guess board is replayed', () => {
    const played = game(['....', '..*.', '...*'], flag(2, 2), open(0, 0), open(2, 2));
    const again = startingAfter({ ...played, rules: { ...played.rules, noGuess: true, logic: 'easy' } }, 0);
    assert.deepEqual([picture(Board.before(again)), again.rules.logic], [['01..', '01..', '01..'], 'easy']);
  });
});

describe('the daily board', () => {
  const DAY = '2027-01-04';

  it('is the same in every release', () => {
    const months = new Map();
    for (let day = '2027-01-01'; day < '2028'; day = addDays(day, 1)) {
      const { size, start, layout } = dailyBoard(day);
      months.set(
        day.slice(5, 7),
        `${months.get(day.slice(5, 7)) ?? ''}${[size.rows, size.columns, start, layout.join('')]};`,
      );
    }
    const digests = [...months.values()].map((text) =>
      createHash('sha256').update(text).digest('hex').slice(0, 12),
    );
    assert.equal(
      digests.join(' '),
      '4ca236e637a6 a029931803f6 0f6a2efd53a6 3a52804eb9ea edc32594a3c8 a4424b084a35 c7e77bc3ae47 0af5d6072b9b 08a945c6c963 14f544c1c435 efd31862072e 7a70f18af516',
    );
  });

  it('goes from easy on Monday to fiendish on Sunday', () => {
    const levels = Array.from({ length: 7 }, (_, index) => {
      const { size, start, layout } = dailyBoard(addDays(DAY, index));
      return gradeLevel(layoutOf(size, layout), start);
    });
    assert.deepEqual(levels, ['easy', 'medium', 'medium', 'hard', 'hard', 'hard', 'fiendish']);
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

  describe('in a window', () => {
    const { layout } = dailyBoard(DAY);
    const hidden = (window, mine) =>
      [...layout.keys()].filter(
        (square) => layout[square] === mine && window.game.snapshot.squares[square] === 9,
      );
    const start = (window) => playDaily(DAY, { ...gameServices(), ...window });
    const line = async (disk) => resultLine(dayResultsOf(await openWindow(disk).library.all())[0]);

    it('goes on with a first attempt, whose win sets the time', async () => {
      const disk = new Disk();
      const window = openWindow(disk);
      await start(window);
      const { id } = window.game;
      await window.open(hidden(window, 0)[0]);
      for (const rows of [['.*.*.'], ['.*.*.']]) await window.start(rows).then(() => window.open(0));
      await start(window);
      assert.equal(window.game.id, id);
      await window.open(...hidden(window, 0));
      assert.match(await line(disk), /^Minesweeper daily 2027-01-04 \(Easy\): solved in \d:\d\d$/);
    });

    it('sets no time on a later attempt', async () => {
      const disk = new Disk();
      const window = openWindow(disk);
      await start(window);
      await window.open(hidden(window, 1)[0]);
      await start(window);
      await window.open(...hidden(window, 0));
      assert.match(await line(disk), /solved on a later try$/);
    });

    it('counts one attempt, though two windows had the board open before either moved', async () => {
      const [disk, time] = [new Disk(), new TestTime()];
      const windows = [0, 1].map(() => openWindow(disk, undefined, time));
      for (const window of windows) await start(window);
      for (const window of windows) await window.open(...hidden(window, 0));
      const records = await openWindow(disk, undefined, time).library.records();
      assert.deepEqual(
        records.map(({ origin }) => origin),
        ['daily', 'practice'],
      );
    });

    it('gives one answer everywhere when it is lost in one window and then won in another', async () => {
      const [disk, time] = [new Disk(), new TestTime()];
      const [a, b] = [0, 1].map(() => openWindow(disk, undefined, time));
      for (const window of [a, b]) await start(window);
      await a.open(hidden(a, 1)[0]);
      await b.open(...hidden(b, 0));
      const { labels, result } = b.game.snapshot;
      assert.deepEqual([labels, result.ranking], [['practice'], undefined]);
      assert.match(toCsv(await a.library.records()), /,won,.*,Practice,/);
      assert.match(await line(disk), /solved on a later try$/);
      assert.equal(readFile('a.msreplay', exported(b.game.record)).replay.origin, 'practice');
    });

    it('keeps as the first attempt the one that began first, whichever ends first', async () => {
      const [disk, time] = [new Disk(), new TestTime()];
      const [a, b] = [0, 1].map(() => openWindow(disk, undefined, time));
      for (const window of [a, b]) await start(window);
      await a.open(hidden(a, 0)[0]);
      await b.open(...hidden(b, 0));
      await a.open(...hidden(a, 0));
      assert.deepEqual([a.game.snapshot.result.ranking.rank, b.game.snapshot.labels], [1, ['practice']]);
    });

    it('is not under way before the first move, and is dated today by a hint', async () => {
      const window = openWindow(new Disk());
      await start(window);
      assert.equal(window.game.snapshot.isUnderWay, false);
      window.game.perform('hint');
      assert.deepEqual(
        [window.game.snapshot.isUnderWay, (await window.library.all())[0].playedAt],
        [true, window.time.date()],
      );
    });

    it('remembers a hint that came before the first move', async () => {
      const window = openWindow(new Disk());
      await start(window);
      window.game.perform('hint');
      await window.start(['.*.']);
      await start(window);
      assert.deepEqual(window.game.snapshot.labels, ['assisted']);
    });
  });
});
