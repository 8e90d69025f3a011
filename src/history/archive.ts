import type { GameRecord } from '../play/record';
import { scoreOf } from '../play/score';
import { Signal } from '../play/signal';
import { inBatches } from './files';
import { ScoreIndex } from './score-index';
import { finishedSchema, recordToJson, type Entry } from './stored';
import type { Vault } from './vault';

const GAMES = 'finished';

/** Two windows may end the same game. Its first real ending counts. */
function counts(entry: Entry, rival: Entry): boolean {
  const abandoned = Number(entry.ending === 'abandoned') - Number(rival.ending === 'abandoned');
  return (abandoned || entry.endedAt - rival.endedAt || entry.file.localeCompare(rival.file)) < 0;
}

/** Games that have ended, each in a file that is written once. */
export class Archive {
  readonly changed = new Signal();
  private readonly entries = new Map<string, Entry>();
  private readonly index: ScoreIndex;
  /** Ended, but not yet on disk. They count at once, even if the disk is full. */
  private readonly unwritten = new Map<string, GameRecord>();
  private gameCount = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly vault: Vault) {
    this.index = new ScoreIndex(vault);
  }

  /** Counts the game, and returns the step that stores it. That step may be repeated until it succeeds. */
  add(record: GameRecord, endedAt: number): () => Promise<void> {
    const file = `${record.id}.${this.vault.writer}.${this.gameCount++}.json`;
    this.entries.set(file, { ...scoreOf(record), file, endedAt });
    this.unwritten.set(file, record);
    this.changed.fire();
    return () =>
      this.inTurn(async () => {
        if (!this.unwritten.has(file)) return;
        await this.vault.write(`${GAMES}/${file}`, { endedAt, record: recordToJson(record) });
        this.unwritten.delete(file);
      });
  }

  /** One entry for each game of every window, the earliest first. */
  all(): Promise<Entry[]> {
    return this.inTurn(async () => {
      await this.refresh();
      const games = new Map<string, Entry>();
      for (const entry of this.entries.values()) {
        const rival = games.get(entry.id);
        if (!rival || counts(entry, rival)) games.set(entry.id, entry);
      }
      return [...games.values()].sort((a, b) => a.endedAt - b.endedAt);
    });
  }

  /** Answers without listing the games. */
  async isEmpty(): Promise<boolean> {
    return this.unwritten.size === 0 && !(await this.vault.files.list('')).includes(GAMES);
  }

  async find(id: string): Promise<GameRecord | undefined> {
    const file = (await this.all()).find((entry) => entry.id === id)?.file;
    if (!file) return undefined;
    return this.unwritten.get(file) ?? (await this.vault.read(`${GAMES}/${file}`, finishedSchema))?.record;
  }

  /** Files that this version cannot read stay as they are. */
  async clear(): Promise<void> {
    await this.inTurn(async () => {
      const { files } = this.vault;
      await this.refresh();
      await inBatches([...this.entries.keys()], (file) => files.remove(`${GAMES}/${file}`));
      await this.index.clear();
      if ((await files.list(GAMES)).length === 0) await files.remove(GAMES);
      this.entries.clear();
      this.unwritten.clear();
    });
    this.changed.fire();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private async refresh(): Promise<void> {
    const [names, indexed] = await Promise.all([this.vault.files.list(GAMES), this.index.readNew()]);
    for (const entry of indexed) this.entries.set(entry.file, entry);
    const stored = new Set(names.filter((name) => name.endsWith('.json')));
    // Another window may have cleared the statistics.
    for (const file of this.entries.keys()) {
      if (!stored.has(file) && !this.unwritten.has(file)) this.entries.delete(file);
    }
    const unread = [...stored].filter((file) => !this.entries.has(file));
    await inBatches(unread, async (file) => {
      const game = await this.vault.read(`${GAMES}/${file}`, finishedSchema);
      if (game) this.entries.set(file, { ...scoreOf(game.record), file, endedAt: game.endedAt });
    });
    const onDisk = [...this.entries.values()].filter(({ file }) => !this.unwritten.has(file));
    // An index only saves time, so one that cannot be written is left for another day.
    await this.index.update(onDisk).catch(() => undefined);
  }
}
