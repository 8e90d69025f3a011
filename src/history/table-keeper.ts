import { Board } from '../engine/board';
import { randomId, type GameRecord } from '../play/record';
import { Signal } from '../play/signal';
import type { Table } from '../play/table';
import type { Keeper } from './keeper';
import type { Save } from './stored';
import { PAGE_LOAD_MS } from './write-queue';

/** Remembers which table is this window's. Losing it loses no game. */
export interface TableMemory {
  recall(): string | undefined;
  remember(tableId: string): void;
}

function hasBegun({ record }: { record: GameRecord }): boolean {
  return record.moves.length > record.givenMoves && Board.after(record).status === 'playing';
}

/** Keeps a window's table on disk, and sets it up again as it was left. */
export class TableKeeper {
  /** The saved games were read, so `canResume` may have changed. */
  readonly surveyed = new Signal();
  private id: string;
  private restoring?: Promise<void>;
  /** The unfinished games that were last seen on disk, and are not on this table. */
  private resumableIds = new Set<string>();

  constructor(
    private readonly table: Table,
    private readonly keeper: Keeper,
    private readonly memory: TableMemory,
  ) {
    this.id = memory.recall() ?? randomId();
    table.pushedOut.on((game) => keeper.giveUp(game));
    table.replaced.on(() => {
      this.keepTable();
      // A new game does not wait for the disk. The games from before it are read once it shows.
      if (!this.restoring) table.surroundings.time.after(PAGE_LOAD_MS, () => void this.restore());
    });
  }

  get canResume(): boolean {
    return this.table.aside !== undefined || this.resumableIds.size > 0;
  }

  /** Puts the window's saved games back on its table, once. `shownId` is the game that a restored tab showed. */
  restore(shownId?: string): Promise<void> {
    // Play goes on without storage. The first save then tells the player what is wrong with it.
    return (this.restoring ??= this.load(shownId).catch(() => undefined));
  }

  /** Takes up the game that any window saved last, if this one has none. */
  async restoreAny(): Promise<void> {
    await this.restore();
    if (this.table.current) return;
    const save = (await this.survey()).find(({ seat }) => seat.place === 'current');
    if (save) this.table.start(save.record);
  }

  /** Returns false if there is no game to go back to. */
  async resumePrevious(): Promise<boolean> {
    const { table } = this;
    const before = table.current;
    await this.restore();
    if (!table.aside) {
      const save = (await this.survey()).find(hasBegun);
      // In a window that has just opened, the previous game may be the one that was on its table.
      if (!save) return table.current !== before && table.current?.isUnderWay === true;
      table.aside = table.create(save.record);
    }
    table.resumeAside();
    return true;
  }

  /** The saved games that this table could take up, the last saved first. It seats none of them. */
  async survey(saves?: Save[]): Promise<Save[]> {
    const all = saves ?? (await this.keeper.savedGames().catch(() => []));
    const others = all.filter(({ seat, record }) => seat.place !== 'file' && !this.table.holds(record.id));
    this.resumableIds = new Set(others.filter(hasBegun).map(({ record }) => record.id));
    this.surveyed.fire();
    return others;
  }

  private keepTable(): void {
    if (this.memory.recall() !== this.id) this.memory.remember(this.id);
    for (const place of ['aside', 'current'] as const) {
      const game = this.table[place];
      if (!game) continue;
      this.resumableIds.delete(game.id);
      this.keeper.keep(game, { place, owner: this.id });
    }
  }

  private async load(shownId?: string): Promise<void> {
    const { table, keeper } = this;
    const saves = await keeper.savedGames();
    const shown = saves.find(({ record }) => record.id === shownId);
    if (shown) this.id = shown.seat.owner;
    const own = saves.filter(({ seat, record }) => seat.owner === this.id && !table.holds(record.id));
    // After a crash, a tab may name a game that has since been set aside.
    const current = [shown, ...own].find((save) => save?.seat.place === 'current') ?? shown;
    const aside = own.find((save) => save !== current && hasBegun(save));
    const record = current?.record ?? (shownId ? await keeper.archive.find(shownId) : undefined);

    if (table.current) {
      for (const earlier of [record, aside?.record]) if (earlier) table.putBehind(earlier);
      this.keepTable();
    } else {
      table.aside = aside && table.create(aside.record);
      if (record) table.start(record);
    }
    await this.survey(saves.filter((save) => save !== current && save !== aside));
  }
}
