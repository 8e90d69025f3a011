import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setImmediate as turn } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random';
import { newRecord } from '../../src/play/record';
import { picture, record } from '../support/boards';
import { Disk, openWindow } from '../support/window';

/** Opening squares 0, 2 and 4 wins. */
const BOARD = ['.*.*.'];
const encode = (text) => new TextEncoder().encode(text);

describe('saved games', () => {
  let disk, workspace, first;
  const reopen = async (shownId?) => {
    const window = openWindow(disk, workspace);
    await window.tableKeeper.restore(shownId);
    return window;
  };
  beforeEach(async () => {
    [disk, workspace] = [new Disk(), {}];
    first = openWindow(disk, workspace);
    await first.start(BOARD);
  });

  it('come back with the same mines, marks and time', async () => {
    first.table.current.play('flag', 1);
    await first.open(0, 2);
    assert.deepEqual((await reopen()).table.current.record, first.table.current.record);
  });

  it('are never written during the click', async () => {
    first.table.current.play('open', 0);
    await turn();
    assert.equal(disk.contents.size, 0);
    first.time.pass(400);
    await turn();
    assert.equal(disk.contents.size, 1);
  });

  it('come back playable from before the first click', async () => {
    first.table.start(
      newRecord({ size: { rows: 9, columns: 9, mines: 30 }, firstClick: 'opening', noGuess: false }),
    );
    await first.keeper.queue.flush();
    const second = await reopen();
    await second.open(40);
    assert.equal(second.table.current.snapshot.squares[40], 0);
  });

  it('are set aside by a new game, also across a restart and however often it is asked for', async () => {
    await first.open(0);
    for (let games = 0; games < 3; games++) await first.start(BOARD);
    await first.keeper.queue.flush();
    const second = await reopen();
    assert.ok(await second.tableKeeper.resumePrevious());
    assert.deepEqual(picture(second.table.current.snapshot), ['1....']);
    assert.deepEqual(await second.endings(), []);
  });

  it('count as played and not won once pushed out', async () => {
    for (const square of [0, 2]) {
      await first.open(square);
      await first.start(BOARD);
    }
    assert.deepEqual(await first.endings(), ['abandoned']);
    await first.tableKeeper.resumePrevious();
    assert.deepEqual(picture(first.table.current.snapshot), ['..2..']);
  });

  it('do not keep a new game waiting, and then go behind it', async () => {
    await first.open(0);
    await first.start(BOARD);
    await first.open(2);
    const second = openWindow(disk, workspace);
    const started = second.table.start(record(BOARD));
    await second.open(4);
    await turn();
    second.time.pass(400);
    await turn();
    assert.deepEqual(await second.endings(), ['abandoned']);
    for (const { table } of [second, await reopen()]) {
      assert.equal(table.current.id, started.id);
      assert.deepEqual(
        [picture(table.current.snapshot), picture(table.aside.snapshot)],
        [['....1'], ['..2..']],
      );
    }
  });

  it('stay aside when a new game replaces one that had not begun', async () => {
    await first.open(0);
    await first.start(BOARD);
    await first.keeper.queue.flush();
    const second = openWindow(disk, workspace);
    second.table.start(record(BOARD));
    await second.tableKeeper.restore();
    assert.deepEqual(picture(second.table.aside.snapshot), ['1....']);
    assert.equal((await second.keeper.savedGames()).length, 2);
    assert.deepEqual(await second.endings(), []);
  });

  for (const [whose, memory] of [
    ['its own', () => workspace],
    ["another window's", () => ({})],
  ] as const) {
    it(`are offered to a new window only while there is one to resume: ${whose}`, async () => {
      const { tableKeeper, table } = openWindow(disk, memory());
      await first.keeper.queue.flush();
      await tableKeeper.survey();
      assert.equal(tableKeeper.canResume, false);
      await first.open(0);
      await tableKeeper.survey();
      assert.deepEqual([tableKeeper.canResume, table.current], [true, undefined]);
      assert.ok(await tableKeeper.resumePrevious());
      assert.deepEqual([tableKeeper.canResume, picture(table.current.snapshot)], [false, ['1....']]);
      assert.equal(await tableKeeper.resumePrevious(), false);
    });
  }

  it('stay apart between windows', async () => {
    const other = openWindow(disk);
    await other.start(BOARD);
    await Promise.all([first.open(0), other.open(4)]);
    for (const square of [0, 2]) {
      await other.start(BOARD);
      await other.open(square);
    }
    assert.deepEqual(picture((await reopen()).table.current.snapshot), ['1....']);
  });

  it('count once when two windows finish the same game', async () => {
    await first.open(0);
    const other = openWindow(disk);
    await other.tableKeeper.restoreAny();
    await first.open(1);
    other.time.elapsed += 60_000;
    await other.open(2, 4);
    assert.deepEqual(await other.endings(), ['lost']);
    assert.equal(other.table.current.snapshot.result.celebration, undefined);
  });

  it('show a restored tab the game that it had finished', async () => {
    await first.open(0, 1);
    const second = await reopen(first.table.current.id);
    assert.equal(second.table.current.status, 'lost');
    assert.deepEqual(await second.endings(), ['lost']);
  });

  it('are written at once when the player pauses', async () => {
    await first.open(0);
    first.table.current.setPaused(true);
    await turn();
    assert.equal((await reopen()).table.current.snapshot.pause, 'player');
  });

  it('come back as they were left, even if the tab names an earlier game', async () => {
    await first.open(0);
    const earlier = first.table.current.id;
    await first.start(BOARD);
    await first.open(2);
    const { table } = await reopen(earlier);
    assert.deepEqual([table.current.id, table.aside.id], [first.table.current.id, earlier]);
  });

  it('leave damaged and newer files as they are, even when the statistics are cleared', async () => {
    await first.open(0);
    const { id } = first.table.current;
    const strangers = [
      [`saved/${id}.x.a.json`, encode('{"version":1,')],
      [`finished/${id}.x.0.json`, encode('{"version":2}')],
    ];
    for (const [path, bytes] of strangers) disk.contents.set(path, bytes);
    const second = await reopen();
    await second.open(2, 4);
    assert.deepEqual(await second.endings(), ['won']);
    await second.keeper.archive.clear();
    assert.deepEqual([...disk.contents], strangers);
    assert.deepEqual([...new Set(second.faults)], [`${strangers[0][0]} damaged`, `${strangers[1][0]} newer`]);
  });

  it('go on with a full disk, tell once, and are written when there is room', async () => {
    disk.write = () => Promise.reject(new Error('ENOSPC'));
    await first.open(0, 2, 4);
    assert.deepEqual(await first.endings(), ['won']);
    assert.equal(first.failures.length, 1);
    delete disk.write;
    await first.keeper.queue.flush();
    assert.deepEqual(await (await reopen()).endings(), ['won']);
  });

  it('are tried again without another move', async () => {
    disk.write = () => Promise.reject(new Error('EROFS'));
    first.table.current.play('open', 1);
    await turn();
    delete disk.write;
    first.time.pass(1000);
    await turn();
    assert.deepEqual(await (await reopen()).endings(), ['lost']);
    assert.equal(first.time.timers.size, 0);
  });

  it('are indexed, so that the statistics need not open every game', async () => {
    for (let games = 0; games < 230; games++) {
      await first.open(1);
      await first.start(BOARD);
    }
    await first.endings();
    const read = [];
    disk.read = async (path) => (read.push(path), disk.contents.get(path));
    assert.equal((await openWindow(disk).keeper.archive.all()).length, 230);
    assert.ok(read.length <= 25, `${read.length} files were read`);

    const [path, bytes] = [...disk.contents].find(([name]) => name.startsWith('index/'));
    disk.contents.set(path, encode(new TextDecoder().decode(bytes).replace('"lost"', '"drawn"')));
    const damaged = openWindow(disk);
    assert.deepEqual(await damaged.endings(), Array(230).fill('lost'));
    assert.deepEqual(damaged.faults, [`${path} damaged`]);
    assert.ok(disk.contents.has(path));
    await disk.remove('index');
    assert.equal((await openWindow(disk).keeper.archive.all()).length, 230);
  });

  it('keep few index files while two windows take turns', async () => {
    const archives = [first, openWindow(disk)].map(({ keeper }) => keeper.archive);
    const indexSizes = () =>
      [...disk.contents]
        .filter(([name]) => name.startsWith('index/'))
        .map(([, bytes]) => JSON.parse(new TextDecoder().decode(bytes)).entries.length);
    for (let turns = 0; turns < 35; turns++) {
      const archive = archives[turns % 2];
      for (let games = 0; games < 30; games++) await archive.add(record(BOARD), turns)();
      assert.equal((await archive.all()).length, 30 * (turns + 1));
    }
    assert.deepEqual(indexSizes(), [1000, 50]);
    const settled = await disk.list('index');
    for (const archive of archives) await archive.all();
    assert.deepEqual(await disk.list('index'), settled);
  });

  it('merge many small index files', async () => {
    const { archive } = first.keeper;
    for (let games = 0; games < 40; games++) await archive.add(record(BOARD), games)();
    const entries = await archive.all();
    await disk.remove('index');
    entries.forEach((entry, n) =>
      disk.contents.set(`index/other.${n}.json`, encode(JSON.stringify({ version: 1, entries: [entry] }))),
    );
    assert.deepEqual(await openWindow(disk).keeper.archive.all(), entries);
    assert.equal((await disk.list('index')).length, 1);
  });
});

describe('a fault in any one write or removal', () => {
  const SQUARES = [0, 2, 4, 6, 8];
  const LONG_BOARD = ['.*.*.*.*.'];

  /** Wins one game in peace, and then another while step number `faulty` goes wrong. */
  async function playThroughFault(faulty, kind, random) {
    const [disk, workspace] = [new Disk(), {}];
    const outcome = { disk, workspace, struck: false, savedMoves: 0 };
    const window = openWindow(disk, workspace);
    await window.start(LONG_BOARD);
    await window.open(...SQUARES);
    await window.endings();

    let steps = 0;
    for (const operation of ['write', 'remove']) {
      disk[operation] = async (path, bytes) => {
        if (outcome.struck && kind === 'kill') throw new Error('The process is gone.');
        if (steps++ !== faulty) {
          if (bytes) outcome.savedMoves = JSON.parse(Buffer.from(bytes).toString()).record.game.moves.length;
          return Disk.prototype[operation].call(disk, path, bytes);
        }
        outcome.struck = true;
        if (bytes && kind !== 'refusal') disk.contents.set(path, bytes.slice(0, random(bytes.length)));
        if (kind !== 'silent cut' || !bytes) throw new Error(kind);
      };
    }
    await window.start(LONG_BOARD);
    await window.open(...SQUARES);
    await window.keeper.queue.flush();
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
        const after = openWindow(disk, workspace);
        await after.tableKeeper.restore();
        const finished = kind !== 'kill' || savedMoves === SQUARES.length;
        assert.deepEqual(await after.endings(), finished ? ['won', 'won'] : ['won'], `step ${faulty}`);
        assert.equal(
          after.table.current?.record.moves.length ?? 0,
          finished ? 0 : savedMoves,
          `step ${faulty}`,
        );
      }
      assert.ok(faulty >= 8, `only ${faulty} steps were tried`);
    });
  }
});

describe('storage of format version 1', () => {
  it('opens whole', async () => {
    const disk = new Disk();
    for (const [path, json] of Object.entries(
      JSON.parse(readFileSync('test/fixtures/storage-v1.json', 'utf8')),
    )) {
      disk.contents.set(path, encode(JSON.stringify(json)));
    }
    const window = openWindow(disk, { tableId: '00000000000000aa' });
    await window.tableKeeper.restore();
    const { current, aside } = window.table;
    assert.deepEqual(
      [picture(current.snapshot), current.snapshot.clock, current.snapshot.pause],
      [['1F.?.'], '1:05', 'player'],
    );
    assert.deepEqual([picture(aside.snapshot), aside.record.assists], [['..2..'], ['hint']]);
    assert.deepEqual(await window.endings(), ['won', 'lost']);
    assert.equal((await window.keeper.archive.find('0000000000000003')).moves.length, 3);
    assert.deepEqual(window.faults, []);
  });
});
