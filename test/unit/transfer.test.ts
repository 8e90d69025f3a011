import assert from 'node:assert/strict';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { CodedError } from '../../src/base/coded-error';
import { progressOf } from '../../src/engine/progress';
import { writeOwnReplay } from '../../src/formats/own-replay';
import { backUp, restore } from '../../src/play/backup';
import { Importer } from '../../src/play/importer';
import { TechniqueTimer } from '../../src/play/timing';
import { toCsv } from '../../src/records/csv';
import { creditsOf, scoreOf } from '../../src/records/score';
import { measureBoard, mineProbabilities } from '../../src/solver';
import { timeSteps } from '../../src/solver/grades/timing';
import { describeError } from '../../src/text/problems';
import { Trainer } from '../../src/training/trainer';
import { chord, flag, game, gameServices, layout, open } from '../support/boards';
import { playedGame } from '../support/games';
import { seen } from '../support/positions';
import { forAll, seeds } from '../support/properties';
import { avf, bytes, evf, rawvf, text } from '../support/replays';
import { Disk, openWindow } from '../support/window';

const SIZE = { rows: 9, columns: 9, mines: 14 };
const ignore = () => undefined;
const replayBy = (player, seed) => writeOwnReplay(playedGame(SIZE, seed), { player });

async function importInto(window, files, onFile = ignore, signal = new AbortController().signal) {
  const importer = new Importer({ ...window, ...gameServices() }, 1);
  const sources = Object.entries<Uint8Array>(files).map(([name, content]) => ({
    path: name,
    read: async () => ({ name, bytes: content, modifiedAt: 5 }),
  }));
  await importer.run(sources, 'utf-8', signal, onFile);
  return importer;
}

describe('an import', () => {
  it("keeps a game's date, time, clicks and player, and names each file that it cannot take", async () => {
    const disk = new Disk();
    const unfinished = bytes(text(rawvf().replace(/1\.400[^]*/, '')));
    const { failures } = await importInto(openWindow(disk), {
      'a.avf': avf(),
      'cut.avf': avf().slice(0, 80),
      'b.rawvf': unfinished,
    });
    assert.match(
      failures.map(({ path, cause }) => `${path} ${cause}`).join('\n'),
      /^cut.avf .*cut off.*\nb.rawvf .*neither won nor lost/,
    );
    const [{ playedAt, timeMs, clicks, player, origin }] = await openWindow(disk).library.all();
    assert.deepEqual(
      [playedAt, timeMs, clicks, player, origin],
      [new Date(2026, 0, 1, 10).getTime() + 1500, 1500, 3, 'Ada', 'imported'],
    );
  });

  it('adds nothing twice: not in another format, not again, and not an export of a game played here', async () => {
    const window = openWindow(new Disk());
    const own = await window.start(['.*.']);
    await window.open(0, 2);
    const files = {
      'a.avf': avf(),
      'a.evf': evf(4),
      'own.msreplay': writeOwnReplay(own.record, creditsOf(own.record)),
    };
    const runs = [await importInto(window, files), await importInto(window, files)];
    assert.deepEqual(
      runs.map(({ addedCount, knownCount }) => [addedCount, knownCount]),
      [
        [1, 2],
        [0, 3],
      ],
    );
  });

  it('keeps what it has read when it is cancelled', async () => {
    const window = openWindow(new Disk());
    const controller = new AbortController();
    const files = Object.fromEntries(
      Array.from({ length: 30 }, (_, seed) => [`${seed}.msreplay`, replayBy('Ada', seed)]),
    );
    const { addedCount } = await importInto(window, files, () => controller.abort(), controller.signal);
    assert.ok(addedCount > 0 && addedCount < 30);
    assert.equal((await window.library.all()).length, addedCount);
  });

  it('keeps a game that two files hold under two names, if either is chosen', async () => {
    const window = openWindow(new Disk());
    const importer = await importInto(window, {
      'a.msreplay': replayBy('Ada', 2),
      'b.msreplay': replayBy('A.', 2),
    });
    await importer.keepOnly(['A.']);
    assert.deepEqual([importer.addedCount, (await window.library.all()).length], [1, 1]);
  });

  it('refuses a replay whose figures cannot be true', async () => {
    const played = game(['.*.'], open(0, 0), open(0, 2));
    const endless = {
      ...played,
      moves: played.moves.map((move) => ({ ...move, timeMs: move.timeMs * 8e12 })),
    };
    const files = {
      'a.msreplay': writeOwnReplay(endless),
      'b.msreplay': writeOwnReplay(played, { clicks: { left: 1, right: 0, chords: 0 } }),
    };
    const { failures } = await importInto(openWindow(new Disk()), files);
    assert.match(failures.map(({ cause }) => cause).join(), /"moves".*"clicks"/);
  });

  it('keeps only the chosen players, and leaves earlier imports alone', async () => {
    const window = openWindow(new Disk());
    await importInto(window, { 'old.msreplay': replayBy('Bo', 1) });
    const importer = await importInto(window, {
      'a.msreplay': replayBy('Ada', 2),
      'b.msreplay': replayBy('Bo', 3),
      'c.msreplay': replayBy(undefined, 4),
    });
    await importer.keepOnly(['Ada']);
    assert.deepEqual((await window.library.all()).map(({ player }) => player).sort(), [
      'Ada',
      'Bo',
      undefined,
    ]);
  });
});

describe('a backup', () => {
  let source, backup;
  const csvOf = async (disk) => toCsv(await openWindow(disk).library.all());
  before(async () => {
    source = new Disk();
    const window = openWindow(source);
    await importInto(window, { 'a.avf': avf(text('测试')) });
    for (const squares of [
      [0, 2, 4],
      [0, 1],
      [0, 2],
    ])
      await window.start(['.*.*.']).then(() => window.open(...squares));
    const trainer = new Trainer({ ...gameServices(), ...window });
    await trainer.go({ kind: 'lesson', id: 'numbers' });
    await trainer.play(trainer.view.id, 'flag', 13);
    backup = await backUp(window, ignore);
  });

  it('gives an empty profile the same records and training, and doubles nothing the second time', async () => {
    const disk = new Disk();
    const window = openWindow(disk);
    assert.deepEqual(
      [await restore(window, backup, ignore), await restore(window, backup, ignore)],
      [
        { added: 4, known: 0 },
        { added: 0, known: 4 },
      ],
    );
    assert.equal(await csvOf(disk), await csvOf(source));
    assert.equal(disk.paths('training/').length, 1);
  });

  it('never takes a game back to an earlier state, and brings one on to a later', async () => {
    const [ahead, behind] = [0, 1].map(() => new Disk(new Map(source.contents)));
    const window = openWindow(ahead);
    await window.session.resumePrevious();
    await window.open(4);
    await restore(window, backup, ignore);
    await restore(openWindow(behind), await backUp(window, ignore), ignore);
    assert.equal((await window.results()).filter((result) => result === 'won').length, 3);
    assert.equal(await csvOf(behind), await csvOf(ahead));
  });

  async function refusalOf(content) {
    const disk = new Disk();
    const error = await restore(openWindow(disk), content, ignore).then(ignore, (thrown) => thrown);
    if (!error) return undefined;
    assert.ok(error instanceof CodedError, error.stack);
    assert.deepEqual(disk.paths(), []);
    return describeError(error);
  }

  it('that is faulty is refused with its cause, and changes nothing', async () => {
    const edited = (from, to) => gzipSync(gunzipSync(backup).toString().replace(from, to));
    assert.match(await refusalOf(bytes(text('hello'))), /no Minesweeper backup/);
    assert.match(await refusalOf(edited('"version":1', '"version":2')), /version 2/);
    assert.match(await refusalOf(edited(/"lesson"/, '"other"')), /Line 6/);
    assert.match(await refusalOf(edited(/\{"end.*\n/, '')), /cut off/);
    assert.match(await refusalOf(gzipSync(Buffer.alloc(2 ** 26, 'a'))), /too large/);
    for (let length = 0; length < backup.length; length += 7)
      assert.ok(await refusalOf(backup.slice(0, length)));
  });

  it('never crashes on a changed byte', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(backup.length - 1),
        fc.nat(255),
        async (at, byte) => void (await refusalOf(backup.with(at, byte))),
      ),
      { seed: 1989, numRuns: 100 },
    ));
});

describe('measures', () => {
  it('of a board count its openings, its islands and a greedy play with chords', () => {
    const board = layout(['...', '.*.', '...']);
    assert.deepEqual(measureBoard(board, board.mineAt), { bbbv: 8, openings: 0, islands: 1, zini: 5 });
  });

  it("count a click as effective if it opens something or sets a square's first flag", () => {
    const { steps, usedFlags } = progressOf(
      game(['*..', '...'], open(1, 1), open(1, 1), flag(0, 0), flag(0, 0), flag(0, 0), chord(1, 1)),
    );
    assert.deepEqual(
      [steps.map(({ effectiveClicks }) => effectiveClicks), usedFlags],
      [[0, 1, 1, 2, 2, 2, 3], true],
    );
  });

  it('move by move end at the solved 3BV of the whole game', () => {
    forAll([seeds], (seed) => {
      const played = playedGame(SIZE, seed, { lucky: false });
      const { solvedBbbv, bbbv, zini } = scoreOf(played);
      assert.equal(progressOf(played).steps.at(-1).solvedBbbv, solvedBbbv);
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
      { technique: 'all-safe', ms: 1000 },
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
      usualMs,
      techniques: [first, second],
    } = await timer.timesOf(scores);
    assert.deepEqual([first.technique, first.meanMs, second.lostMsPerGame], ['reduction', 3300, 0]);
    assert.equal(first.lostMsPerGame, ((3300 - usualMs) * first.moves) / 12);
    assert.deepEqual(await timer.timesOf(scores.slice(0, 4)), { games: 4, usualMs: 0, techniques: [] });
  });
});
