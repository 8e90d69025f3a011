import assert from 'node:assert/strict';
import { setImmediate as turn } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random';
import { toCsv } from '../../src/records/csv';
import format1 from '../fixtures/storage-8c6236e.json';
import { picture, record, think } from '../support/boards';
import { Disk, newWorkspace, openWindow } from '../support/window';

/** Opening squares 0, 2 and 4 wins. */
const BOARD = ['.*.*.'];

describe('stored games', () => {
  let disk, workspace, first;
  const reload = async () => {
    const window = openWindow(disk, workspace);
    await window.session.restore();
    return window;
  };
  /** Notes what `operation` is called with from now on. */
  const watch = (operation) => {
    const calls = [];
    disk[operation] = (...args) => (calls.push(args), Disk.prototype[operation].apply(disk, args));
    return calls;
  };
  async function lose(window, count) {
    for (let games = 0; games < count; games++) {
      await window.start(BOARD);
      await window.open(1);
    }
  }
  beforeEach(async () => {
    [disk, workspace] = [new Disk(), newWorkspace()];
    first = openWindow(disk, workspace);
    await first.start(BOARD);
  });

  it('are never written during the click', async () => {
    const writes = watch('write');
    first.game.play('open', 0);
    await turn();
    assert.equal(writes.length, 0);
    first.time.pass(150);
    await turn();
    assert.equal(writes.length, 1);
  });

  it('are written at once when the player pauses', async () => {
    await first.open(0);
    first.game.setPaused(true);
    first.time.pass(0);
    await turn();
    assert.equal((await reload()).game.snapshot.pause, 'player');
  });

  it('write only the time in an idle second, and lose none of it in a crash', async () => {
    await first.open(0);
    const writes = watch('write');
    for (let second = 0; second < 10; second++) {
      think(first.game, first.time, 1000);
      await first.save();
    }
    assert.deepEqual([writes.length, disk.paths().length], [10, 2]);
    for (const [, bytes] of writes) assert.ok(bytes.length < 50);
    assert.equal((await reload()).game.snapshot.elapsedMs, 10_000);
  });

  it('do not pile up over reloads and new games', async () => {
    await first.open(0);
    for (let reloads = 0; reloads < 50; reloads++) await (await reload()).open(0);
    assert.equal(disk.paths().length, 1);
    for (let reloads = 0; reloads < 50; reloads++) {
      const window = openWindow(disk, workspace);
      window.session.start(record(BOARD));
      await window.session.restore();
      await window.save();
    }
    assert.equal(disk.paths('games/').length, 2);
  });

  it('are found again by a tab on their file, before the first move too', async () => {
    const opened = first.session.open({ ...record(BOARD), origin: 'file', file: 'a.mbf' });
    await first.save();
    assert.equal((await (await reload()).library.gameOnFile('a.mbf')).id, opened.id);
    await first.openIn(opened, 1);
    assert.equal(await first.library.gameOnFile('a.mbf'), undefined);
  });

  it('are not changed by looking at them', async () => {
    await lose(first, 3);
    const before = new Map(disk.contents);
    const { library } = openWindow(disk);
    await Promise.all([library.all(), library.records(), library.find(first.game.id)]);
    assert.deepEqual(disk.contents, before);
  });

  it('leave damaged and newer files as they are, even when the statistics are cleared', async () => {
    await first.open(0);
    const { id } = first.game;
    const strangers = ['x', 'y'].map((writer) => `games/${id.slice(0, 2)}/${id}.${writer}.0.json`);
    disk.put(strangers[0], '{"version":2,');
    disk.put(strangers[1], '{"version":3}');
    const second = await reload();
    await second.open(2, 4);
    assert.deepEqual(await second.results(), ['won']);
    await second.library.clear(() => undefined);
    assert.deepEqual(disk.paths(), strangers);
    assert.deepEqual([...new Set(second.faults)], [`${strangers[0]} damaged`, `${strangers[1]} newer`]);
  });

  it('go on with a full disk, tell once, and are written when there is room', async () => {
    disk.write = () => Promise.reject(new Error('ENOSPC'));
    await first.open(0, 2, 4);
    await lose(first, 1);
    assert.deepEqual([await first.results(), first.failures.length], [['won', 'lost'], 1]);
    delete disk.write;
    await first.save();
    assert.deepEqual(await (await reload()).results(), ['won', 'lost']);
  });

  it('are tried again without another move', async () => {
    disk.write = () => Promise.reject(new Error('EROFS'));
    first.game.play('open', 1);
    first.time.pass(0);
    await turn();
    delete disk.write;
    first.time.pass(1000);
    await turn();
    assert.equal(first.time.timers.size, 0);
    assert.deepEqual(await (await reload()).results(), ['lost']);
  });

  it('are indexed, so that the statistics need not open every game', async () => {
    await lose(first, 230);
    const reads = watch('read');
    assert.equal((await openWindow(disk).results()).length, 230);
    assert.ok(reads.length <= 25, `${reads.length} files were read`);

    const [path] = disk.paths('scores/');
    disk.put(path, disk.text(path).replace('"lost"', '"drawn"'));
    const damaged = openWindow(disk);
    assert.deepEqual(await damaged.results(), Array(230).fill('lost'));
    assert.deepEqual(damaged.faults, [`${path} damaged`]);
    for (const index of disk.paths('scores/')) disk.contents.delete(index);
    assert.equal((await openWindow(disk).results()).length, 230);
  });

  it("have many windows' small index files merged", async () => {
    for (let windows = 0; windows < 40; windows++) await lose(openWindow(disk, workspace), 1);
    const games = await first.library.all();
    await first.storage.history.updateIndexes();
    assert.equal(disk.paths('scores/').length, 1);
    assert.deepEqual(await openWindow(disk).library.all(), JSON.parse(JSON.stringify(games)));
  });

  it('take the same steps to end a game, however many there are', async () => {
    const stepsToWin = async () => {
      const window = await reload();
      await window.start(BOARD);
      await window.open(0, 2);
      const calls = ['list', 'read', 'write'].map(watch);
      await window.open(4);
      return calls.map(({ length }) => length);
    };
    await stepsToWin();
    const few = await stepsToWin();
    await lose(first, 300);
    assert.deepEqual(await stepsToWin(), few);
  });
});

describe('a fault in any one write or removal', () => {
  const SQUARES = [0, 2, 4, 6, 8];
  const LONG_BOARD = ['.*.*.*.*.'];

  /** Wins one game in peace, and then another while step number `faulty` goes wrong. */
  async function playThroughFault(faulty, kind, random) {
    const [disk, workspace] = [new Disk(), newWorkspace()];
    const outcome = { disk, workspace, struck: false, savedMoves: 0 };
    const window = openWindow(disk, workspace);
    await window.start(LONG_BOARD);
    await window.open(...SQUARES);

    let steps = 0;
    for (const operation of ['write', 'remove']) {
      disk[operation] = async (path, bytes) => {
        if (outcome.struck && kind === 'kill') throw new Error('The process is gone.');
        if (steps++ !== faulty) {
          const { record: saved } = bytes ? JSON.parse(Buffer.from(bytes).toString()) : {};
          if (saved) outcome.savedMoves = saved.game.moves.length;
          return Disk.prototype[operation].call(disk, path, bytes);
        }
        outcome.struck = true;
        if (bytes && kind !== 'refusal') disk.contents.set(path, bytes.slice(0, random(bytes.length)));
        if (kind !== 'silent cut' || !bytes) throw new Error(kind);
      };
    }
    await window.start(LONG_BOARD);
    await window.open(...SQUARES);
    delete disk.write;
    delete disk.remove;
    return outcome;
  }

  for (const kind of ['kill', 'cut', 'silent cut', 'refusal']) {
    it(`loses no finished game and no earlier save: ${kind}`, async () => {
      let faulty = 0;
      for (const random = seededRandom(4); ; faulty++) {
        const { disk, workspace, struck, savedMoves } = await playThroughFault(faulty, kind, random);
        if (!struck) break;
        const games = await openWindow(disk, workspace).library.all();
        const moves = kind === 'kill' ? savedMoves : SQUARES.length;
        assert.deepEqual(
          games.map(({ clicks }) => clicks),
          moves > 0 ? [5, moves] : [5],
          `step ${faulty}`,
        );
      }
      assert.ok(faulty >= 8, `only ${faulty} steps were tried`);
    });
  }
});

// Commit 8c6236e wrote these files and this CSV: 30 results, a paused game, one set aside, and one on a file's board.
describe('storage format 1', () => {
  let disk, window;
  beforeEach(async () => {
    disk = new Disk();
    for (const [path, text] of Object.entries(format1.files)) disk.put(path, text);
    window = openWindow(disk, { ...newWorkspace(), format1WindowId: format1.windowId });
    await window.session.restore();
  });
  afterEach(() => assert.deepEqual(window.faults, []));

  it('gives every result as it was, and each game to review', async () => {
    const games = await window.library.all();
    const rows = toCsv(games).split('\r\n');
    assert.deepEqual(
      format1.csv.split('\r\n').filter((row) => !rows.some((longer) => longer.startsWith(row))),
      [],
    );
    assert.equal(games.length, 33);
    for (const { id, clicks } of games) {
      const { givenMoves, moves } = await window.library.find(id);
      assert.equal(givenMoves.length + moves.length, clicks);
    }
  });

  it('gives the game in progress, and the one aside', async () => {
    const { snapshot } = window.game;
    assert.deepEqual([picture(snapshot), snapshot.elapsedMs, snapshot.pause], [['1F.?.'], 65_000, 'player']);
    await window.session.resumePrevious();
    const { rules, assists, moves } = window.game.record;
    assert.deepEqual(
      [rules.noGuess, rules.firstClick, assists, moves[0].square],
      [true, 'opening', ['hint'], 27],
    );
  });

  it("gives the game on a file's board, with the file's squares apart from the moves", async () => {
    const { id } = (await window.library.all()).find(({ file }) => file === 'file:///boards/a.mine');
    const { givenMoves, moves } = await window.library.find(id);
    assert.deepEqual([givenMoves.length, moves.length], [2, 1]);
  });

  it('keeps what is played now out of reach of a window that still runs it', async () => {
    window.game.setPaused(false);
    await window.open(2);
    // Such a window writes its own copy again, and removes at most its three folders.
    for (const [path, text] of Object.entries(format1.files)) disk.put(path, text);
    const movesKept = async () => (await openWindow(disk).library.find(window.game.id)).moves.length;
    assert.equal(await movesKept(), 5);
    for (const path of disk.paths()) if (/^(saved|finished|index)\//.test(path)) disk.contents.delete(path);
    assert.equal(await movesKept(), 5);
  });

  it('is cleared with the statistics', async () => {
    await window.library.clear(() => undefined);
    assert.deepEqual(
      disk.paths().filter((path) => !path.includes(window.game.id)),
      [],
    );
  });
});
