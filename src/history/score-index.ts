import { inBatches } from './files';
import { indexSchema, type Entry } from './stored';
import type { Vault } from './vault';

const FOLDER = 'index';
/** A read waits for the workbench however small its file is, so a few large files are the quickest. */
const FULL = 1000;
/** How many reads a new window may be spared before it is worth writing. */
const MOST_EXTRA_READS = 25;

/** The scores of finished games, so that the statistics need not open every game. It can always be made again. */
export class ScoreIndex {
  /** Each index file that has been seen, and the game files that it covers. */
  private readonly covered = new Map<string, string[]>();
  private written = 0;

  constructor(private readonly vault: Vault) {}

  /** The entries of the files that have appeared since the last call. */
  async readNew(): Promise<Entry[]> {
    const names = new Set((await this.vault.files.list(FOLDER)).filter((name) => name.endsWith('.json')));
    for (const name of this.covered.keys()) if (!names.has(name)) this.covered.delete(name);
    const fresh = [...names].filter((name) => !this.covered.has(name));
    const read = await inBatches(fresh, async (name) => {
      const entries = (await this.vault.read(`${FOLDER}/${name}`, indexSchema))?.entries ?? [];
      this.note(name, entries);
      return entries;
    });
    return read.flat();
  }

  /** Packs the games that no full file covers into new files, which replace the partly filled ones. */
  async update(stored: Entry[]): Promise<void> {
    const files = [...this.covered];
    // An empty one is damaged or from a newer version, and is left alone.
    const partial = files.filter(([, games]) => games.length > 0 && games.length < FULL);
    const settled = new Set(files.flatMap(([, games]) => (games.length < FULL ? [] : games)));
    const rest = stored.filter(({ file }) => !settled.has(file));
    const inPartial = new Set(partial.flatMap(([, games]) => games));
    if (partial.length + rest.filter(({ file }) => !inPartial.has(file)).length <= MOST_EXTRA_READS) return;

    for (let start = 0; start < rest.length; start += FULL) await this.write(rest.slice(start, start + FULL));
    await inBatches(partial, ([name]) => this.vault.files.remove(`${FOLDER}/${name}`));
  }

  clear(): Promise<void> {
    return this.vault.files.remove(FOLDER);
  }

  private async write(entries: Entry[]): Promise<void> {
    const name = `${this.vault.writer}.${this.written}.json`;
    // If the write is cut off, the next one mends the file, and meanwhile it is not reported as damaged.
    this.note(name, []);
    await this.vault.write(`${FOLDER}/${name}`, { entries });
    this.written++;
    this.note(name, entries);
  }

  private note(name: string, entries: Entry[]): void {
    this.covered.set(
      name,
      entries.map(({ file }) => file),
    );
  }
}
