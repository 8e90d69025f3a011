import * as v from 'valibot';
import { isDay } from '../engine/days';
import { GUESS_RULES, LOGIC_LEVELS } from '../engine/mode';
import { ORIGINS, RESULTS } from '../records/record';
import type { Score } from '../records/score';
import { LATEST_DATE } from './fields';
import { inBatches, listJson } from './files';
import type { FileKind, JsonStore } from './json-store';

const FOLDER = 'scores';
/** A read takes about as long however small its file is, so a few large files are the quickest. */
const FULL = 1000;
/** A window writes its own recent scores anew after each game, so that file stays small. */
const MOST_RECENT = 50;
/** The index is packed once a new window would need more reads than this beyond its full files. */
const MOST_EXTRA_READS = 25;

/** Each file takes several milliseconds to parse, and a click may have to wait for all that are read at once. */
const READS_AT_ONCE = 4;

/** A game's score, and the file that it was worked out from. */
export interface Entry extends Score {
  path: string;
  revision: number;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** By hand, since a schema's copies and checks would be a third of the time that the statistics take. */
function isEntry(value: unknown): boolean {
  const entry = (value ?? {}) as Entry;
  const { rows, columns, mines, timeMs, bbbv, solvedBbbv, clicks, openSquares, playedAt, revision } = entry;
  return (
    typeof entry.id === 'string' &&
    typeof entry.path === 'string' &&
    typeof entry.noGuess === 'boolean' &&
    typeof entry.usedFlags === 'boolean' &&
    isCount(entry.effectiveClicks) &&
    typeof entry.hasBegun === 'boolean' &&
    typeof entry.wonByFirstClick === 'boolean' &&
    (entry.logic === undefined || LOGIC_LEVELS.includes(entry.logic)) &&
    (entry.guesses === undefined || GUESS_RULES.includes(entry.guesses)) &&
    (entry.daily === undefined || isDay(entry.daily)) &&
    Array.isArray(entry.assists) &&
    ORIGINS.includes(entry.origin) &&
    RESULTS.includes(entry.result) &&
    [rows, columns, mines, timeMs, bbbv, solvedBbbv, clicks, openSquares, playedAt, revision].every(
      isCount,
    ) &&
    playedAt <= LATEST_DATE
  );
}

const entries = v.array(v.custom<Entry>(isEntry));
const INDEX_FILE: FileKind<{ entries: Entry[] }> = { version: 2, schema: v.object({ entries }) };

/** The scores of stored games, so that the statistics need not open every game. It can always be made again. */
export class ScoreIndex {
  /** Each index file that has been read or written, and the game files that it covers. */
  private readonly covered = new Map<string, string[]>();
  private recent: { entries: Entry[]; path?: string } = { entries: [] };

  constructor(private readonly store: JsonStore) {}

  /** The entries of the files that have appeared since the last call. */
  async readNew(): Promise<Entry[]> {
    const paths = new Set(await listJson(this.store.files, FOLDER));
    for (const path of this.covered.keys()) if (!paths.has(path)) this.covered.delete(path);
    const unread = [...paths].filter((path) => !this.covered.has(path));
    const read = await inBatches(
      unread,
      async (path) => {
        const file = await this.store.read(path, INDEX_FILE);
        if (file) this.note(path, file.entries);
        return file?.entries ?? [];
      },
      READS_AT_ONCE,
    );
    return read.flat();
  }

  /** Takes the same time however many games there are. */
  async add(entry: Entry): Promise<void> {
    const before = this.recent.entries.length < MOST_RECENT ? this.recent : { entries: [] };
    const entries = [...before.entries, entry];
    this.recent = { entries, path: await this.write(entries) };
    if (before.path) await this.remove(before.path);
  }

  /** Puts the games that no full file covers into new files, which replace the partly filled ones. */
  async pack(stored: Entry[]): Promise<void> {
    const isPartial = ([, games]: [string, string[]]): boolean => games.length < FULL;
    const partial = [...this.covered].filter(isPartial);
    const settled = new Set([...this.covered].flatMap((file) => (isPartial(file) ? [] : file[1])));
    const rest = stored.filter(({ path }) => !settled.has(path));
    const inPartial = new Set(partial.flatMap(([, games]) => games));
    if (partial.length + rest.filter(({ path }) => !inPartial.has(path)).length <= MOST_EXTRA_READS) return;

    for (let start = 0; start < rest.length; start += FULL) await this.write(rest.slice(start, start + FULL));
    await inBatches(partial, ([path]) => this.remove(path));
  }

  async clear(): Promise<void> {
    this.recent = { entries: [] };
    await inBatches([...this.covered.keys()], (path) => this.remove(path));
  }

  private async write(entries: Entry[]): Promise<string> {
    const path = await this.store.create((unique) => `${FOLDER}/${unique}.json`, INDEX_FILE, { entries });
    this.note(path, entries);
    return path;
  }

  private async remove(path: string): Promise<void> {
    await this.store.files.remove(path);
    this.covered.delete(path);
  }

  private note(path: string, entries: Entry[]): void {
    this.covered.set(
      path,
      entries.map((entry) => entry.path),
    );
  }
}
