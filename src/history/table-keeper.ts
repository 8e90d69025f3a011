import { Board } from '../engine/board';
import { randomId, type GameRecord } from '../play/record';
import { Signal } from '../play/signal';
import type { Table } from '../play/table';
import type { Keeper } from './keeper';
import type { Save } from './stored';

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
  readonly restored = new Signal();
  /** Whether a window other than this one has left a game that could be resumed here. */
  hasOtherGames = true;
  private id: string;
  private restoring?: Promise<void>;

  constructor(
    private readonly table: Table,
    private readonly keeper: Keeper,
    memory: TableMemory,
  ) {
    this.id = memory.recall() ?? randomId();
    table.pushedOut.on((game) => keeper.giveUp(game));
    table.replaced.on((game) => {
      if (memory.recall() !== this.id) memory.remember(this.id);
      if (table.aside) keeper.keep(table.aside, { place: 'aside', owner: this.id });
      keeper.keep(game, { place: 'current', owner: this.id });
    });
  }

  /** Must come before the table's first use, and acts once. `shownId` is the game that a restored tab showed. */
  restore(shownId?: string): Promise<void> {
    // Play goes on without storage. The first save then tells the player what is wrong with it.
    return (this.restoring ??= this.load(shownId).catch(() => undefined));
  }

  /** Takes up the game that any window saved last, if this one has none. */
  async restoreAny(): Promise<void> {
    await this.restore();
    if (this.table.current) return;
    const save = (await this.otherGames()).find(({ seat }) => seat.place === 'current');
    if (save) this.table.start(save.record);
  }

  /** Returns false if there is no game to go back to. */
  async resumePrevious(): Promise<boolean> {
    await this.restore();
    if (!this.table.aside) {
      const save = (await this.otherGames()).find(hasBegun);
      if (!save) return false;
      this.table.aside = this.table.create(save.record);
    }
    this.table.resumeAside();
    return true;
  }

  private async otherGames(saves?: Save[]): Promise<Save[]> {
    const seated = [this.table.current?.id, this.table.aside?.id];
    const all = saves ?? (await this.keeper.savedGames().catch(() => []));
    const others = all.filter(({ seat, record }) => seat.place !== 'file' && !seated.includes(record.id));
    this.hasOtherGames = others.some(hasBegun);
    return others;
  }

  private async load(shownId?: string): Promise<void> {
    const saves = await this.keeper.savedGames();
    const shown = saves.find(({ record }) => record.id === shownId);
    if (shown) this.id = shown.seat.owner;
    const own = saves.filter(({ seat }) => seat.owner === this.id);
    // After a crash, a tab may name a game that has since been set aside.
    const current = [shown, ...own].find((save) => save?.seat.place === 'current') ?? shown;
    const aside = own.find((save) => save !== current && hasBegun(save));
    const record = current?.record ?? (shownId ? await this.keeper.archive.find(shownId) : undefined);

    if (aside) this.table.aside = this.table.create(aside.record);
    if (record) this.table.start(record);
    await this.otherGames(saves);
    this.restored.fire();
  }
}
