import { setImmediate as turn } from 'node:timers/promises';
import { createWindowGames } from '../../src/library/window';
import { gameServices, record, TestTime } from './boards';

/** A storage folder in memory. A folder exists while it holds a file. */
export class Disk {
  constructor(public contents = new Map<string, Uint8Array>()) {}

  async locate(path) {
    return path;
  }

  async list(folder) {
    const prefix = folder && `${folder}/`;
    return [...new Set(this.paths(prefix).map((path) => path.slice(prefix.length).split('/')[0]))];
  }

  async read(path) {
    return this.contents.get(path);
  }

  async write(path, bytes) {
    this.contents.set(path, bytes);
  }

  async remove(path) {
    this.contents.delete(path);
  }

  /** From an object of paths and texts. */
  static of(files) {
    const disk = new Disk();
    for (const [path, text] of Object.entries(files)) disk.put(path, text);
    return disk;
  }

  paths(prefix = '') {
    return [...this.contents.keys()].filter((path) => path.startsWith(prefix));
  }

  put(path, text) {
    this.contents.set(path, new TextEncoder().encode(text));
  }

  text(path) {
    return new TextDecoder().decode(this.contents.get(path));
  }
}

/** What the editor remembers for one folder. */
export const newWorkspace = (name = 'folder') => ({ name, note: undefined });

/** One activation of the extension, without the editor around it. `former` are the folders of earlier releases. */
export function openWindow(disk, workspace = newWorkspace(), time = new TestTime(), former = []) {
  const { name, note } = workspace;
  const memory = { workspace: name, note, remember: (next) => (workspace.note = next) };
  const findFormer = async () => former.map((files) => ({ files, hasOldFormats: true }));
  const games = createWindowGames({ files: disk, findFormer }, memory, gameServices(time));
  const { session, library, storage } = games;
  const window = {
    ...games,
    time,
    faults: [],
    failures: [],

    get game() {
      return session.current;
    },

    /** Runs all the writes that wait, and those that they lead to. */
    async save() {
      for (let round = 0; round < 2; round++) {
        await turn();
        await storage.queue.flush();
      }
    },

    async start(rows) {
      await session.restore();
      const game = session.start(record(rows));
      await window.save();
      return game;
    },

    /** Opens squares a second apart, with the saving that follows each. */
    open: (...squares) => window.openIn(session.current, ...squares),

    async openIn(game, ...squares) {
      game.setFocused(window, true);
      for (const square of squares) {
        time.elapsed += 1000;
        game.heartbeat(1000);
        game.play('open', square);
        await window.save();
      }
    },

    async clear(onProgress?) {
      await library.remove(await library.finished(), onProgress);
    },

    async results() {
      return (await library.all()).map(({ result }) => result);
    },
  };
  storage.store.foundFault.on(({ path, fault }) => window.faults.push(`${path} ${fault}`));
  storage.queue.failed.on((error) => window.failures.push(error));
  session.replaced.on((game) => {
    for (const autosave of games.openGames.inMemory)
      if (autosave.game !== game) autosave.game.closeView(window);
  });
  return window;
}
