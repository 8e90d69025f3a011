import { Keeper } from '../../src/history/keeper';
import { TableKeeper } from '../../src/history/table-keeper';
import { Vault } from '../../src/history/vault';
import { randomId } from '../../src/play/record';
import { Table } from '../../src/play/table';
import { record, surroundings, TestTime } from './boards';

/** A storage folder in memory. */
export class Disk {
  contents = new Map<string, Uint8Array>();

  async list(folder) {
    const prefix = folder && `${folder}/`;
    const inside = [...this.contents.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).split('/')[0]))];
  }

  async read(path) {
    return this.contents.get(path);
  }

  async write(path, bytes) {
    this.contents.set(path, bytes);
  }

  async remove(path) {
    for (const other of this.contents.keys())
      if (other === path || other.startsWith(`${path}/`)) this.contents.delete(other);
  }
}

/** What one activation of the extension keeps, without the editor around it. */
export function openWindow(disk, workspace = { tableId: undefined }, time = new TestTime()) {
  const vault = new Vault(disk, randomId());
  const keeper = new Keeper(vault, time);
  const table = new Table(surroundings(time));
  const memory = { recall: () => workspace.tableId, remember: (id) => (workspace.tableId = id) };
  const tableKeeper = new TableKeeper(table, keeper, memory);
  const window = {
    time,
    keeper,
    table,
    tableKeeper,
    faults: [],
    failures: [],

    async start(rows) {
      await tableKeeper.restore();
      table.start(record(rows));
    },

    /** Opens squares a second apart, with the saving that follows each. */
    async open(...squares) {
      table.current.attend(window, true);
      for (const square of squares) {
        time.elapsed += 1000;
        table.current.play('open', square);
        await keeper.queue.flush();
      }
    },

    async endings() {
      await keeper.savedGames();
      return (await keeper.archive.all()).map(({ ending }) => ending);
    },
  };
  vault.foundFault.on(({ path, fault }) => window.faults.push(`${path} ${fault}`));
  keeper.queue.failed.on((error) => window.failures.push(error));
  return window;
}
