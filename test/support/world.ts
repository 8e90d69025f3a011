// Three windows on one disk, and a ledger of what must be on that disk, kept without the code under test.
import assert from 'node:assert/strict';
import { setImmediate as turn } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random';
import { TestTime } from './boards';
import { Disk, newWorkspace, openWindow } from './window';

/** Odd squares are mines, and opening all the even ones wins. */
export const BOARD = ['.*.*.*.*.'];

function resultAfter(moves) {
  const opened = new Set(moves.map(([, square]) => square));
  if ([...opened].some((square) => square % 2 === 1)) return 'lost';
  return opened.size === 5 ? 'won' : 'unfinished';
}

export class World {
  disk = new Disk();
  time = new TestTime();
  /** How writes go wrong at the moment, if they do. */
  fault?: 'refused' | 'cut' | 'silently cut';
  /** By id, the furthest state of each game that reached the disk whole. */
  saved = new Map();
  /** By id, the windows that saw a game begin or end, and must save that unless they die first. */
  owed = new Map();
  /** The ids of the games that were left, in that order. */
  left = [];
  random;
  windows;
  focused = 0;

  constructor(seed) {
    this.random = seededRandom(seed);
    const shared = newWorkspace('shared');
    this.windows = [shared, shared, newWorkspace('other')].map((workspace) => this.activate(workspace));
  }

  get window() {
    return this.windows[this.focused];
  }

  /** `stepsLeft` counts down to a crash. After it, the window's operations never return. */
  activate(workspace) {
    const life = { stepsLeft: Infinity };
    const step = (operation) => async (path, bytes?) => {
      // Operations take their time, so those of different windows interleave.
      for (let ticks = this.random(12); ticks > 0; ticks--) await undefined;
      if (life.stepsLeft-- > 0) return operation(path, bytes);
      if (life.stepsLeft === -1 && bytes)
        this.disk.contents.set(path, bytes.slice(0, this.random(bytes.length)));
      return new Promise(() => undefined);
    };
    const files = {
      list: step((path) => this.disk.list(path)),
      read: step((path) => this.disk.read(path)),
      remove: step((path) => this.disk.remove(path)),
      write: step((path, bytes) => this.write(path, bytes)),
    };
    const window = Object.assign(openWindow(files, workspace, this.time), {
      life,
      workspace,
      practice: undefined,
    });
    const leave = window.session.leave.bind(window.session);
    window.session.leave = (game) => {
      if (game.isUnderWay) this.left.push(game.id);
      leave(game);
    };
    return window;
  }

  write(path, bytes) {
    if (this.fault !== 'refused')
      this.disk.contents.set(path, this.fault ? bytes.slice(0, this.random(bytes.length)) : bytes);
    if (this.fault && this.fault !== 'silently cut') throw new Error(this.fault);
    const { record } = this.fault ? {} : JSON.parse(Buffer.from(bytes).toString());
    if (!record?.game.moves.length) return;
    const { id, playedAt, game } = record;
    const state = { moves: game.moves, result: resultAfter(game.moves), playedAt };
    const before = this.saved.get(id);
    const isFurther =
      before?.result === 'unfinished'
        ? state.result !== 'unfinished' || state.moves.length > before.moves.length
        : !before || (state.result !== 'unfinished' && playedAt < before.playedAt);
    if (isFurther) this.saved.set(id, state);
  }

  move(game, square) {
    const { window } = this;
    if (game.isOver) return;
    // No two moves have the same date.
    this.time.pass(1);
    game.attend(window, true);
    game.play('open', square);
    if (game.record.moves.length > 0)
      this.owed.set(game.id, [
        ...(this.owed.get(game.id) ?? []),
        { window, hasEnded: game.isOver, moves: game.record.moves.length },
      ]);
  }

  /** The window dies after `steps` more operations on the disk, and starts again. */
  async restart(steps, keepsNote) {
    const { window } = this;
    window.life.stepsLeft = steps;
    void window.storage.queue.flush();
    await turn();
    window.life.stepsLeft = -1;
    for (const { game } of window.openGames.inMemory) game.closeView(window);
    const next = (this.windows[this.focused] = this.activate(window.workspace));
    return { next, clues: { note: keepsNote ? window.session.note : undefined, gameId: window.game?.id } };
  }

  /** Clearing may take any game but those that are in progress in the window that clears. */
  async clear() {
    const { game, practice, library } = this.window;
    await this.window.save();
    const spared = [game, practice].filter((each) => each && !each.isOver).map(({ id }) => id);
    const forget = () => {
      for (const ledger of [this.saved, this.owed])
        for (const id of ledger.keys()) if (!spared.includes(id)) ledger.delete(id);
    };
    return { done: library.clear(() => undefined).then(forget) };
  }

  isRestartThatMayGo(id, moves) {
    return moves === 1 && this.left.slice(0, -1).includes(id);
  }

  /** Looks at a copy of the disk as a new window would. */
  async check({ isSettled = false } = {}) {
    const saved = [...this.saved];
    const { library } = openWindow(new Disk(new Map(this.disk.contents)));
    const games = await library.all();
    const byId = new Map(games.map((game) => [game.id, game]));
    assert.equal(byId.size, games.length, 'no game counts twice');

    for (const [id, { moves, result }] of saved) {
      if (!byId.has(id) && result === 'unfinished' && this.isRestartThatMayGo(id, moves.length)) continue;
      assert.equal(byId.get(id)?.result, result, `the result of ${id}`);
      const kept = (await library.find(id)).moves.map(({ kind, square, timeMs }) => [kind, square, timeMs]);
      assert.deepEqual(kept, moves, `the moves of ${id}`);
    }
    if (!isSettled) return;
    for (const [id, debts] of this.owed) {
      for (const { hasEnded, moves } of debts.filter(({ window }) => this.windows.includes(window))) {
        if (!hasEnded && this.isRestartThatMayGo(id, moves)) continue;
        assert.ok(byId.has(id), `${id} has begun`);
        if (hasEnded) assert.notEqual(byId.get(id).result, 'unfinished', `${id} has ended`);
      }
    }
    for (const window of this.windows) {
      const counted = (list) => list.map(({ id, result }) => `${id} ${result}`).sort();
      assert.deepEqual(counted(await window.library.all()), counted(games), 'all windows count the same');
    }
  }
}
