import { Board } from '../engine/board';
import { resultOf, type GameRecord, type GameResult } from '../records/record';
import { listJson } from './files';
import { canChange, FORMAT_1_GAME_FOLDERS, isFormat1Id, kindOfGameFile } from './format-1';
import {
  CLOCK_FILE,
  clockPath,
  folderOf,
  GAME_FILE,
  gameIdIn,
  gamePath,
  isClockPath,
  recordToJson,
  supersedes,
  type CopyRank,
  type StoredGame,
} from './game-file';
import type { JsonStore } from './json-store';

export interface Copy extends StoredGame, CopyRank {}

function toCopy(path: string, { revision, record }: StoredGame, result: GameResult): Copy {
  const clicks = record.givenMoves.length + record.moves.length;
  return { path, revision, record, result, clicks, playedAt: record.playedAt };
}

/** The files of one game, from all windows. It removes only those that it has read whole or written itself. */
export class SavedGame {
  private readonly copies = new Map<string, Copy>();
  private readonly clocks = new Map<string, number>();

  constructor(
    private readonly store: JsonStore,
    private readonly id: string,
  ) {}

  /** The copy that counts, among those seen so far. */
  get latest(): Copy | undefined {
    let latest: Copy | undefined;
    for (const copy of this.copies.values()) if (!latest || supersedes(copy, latest)) latest = copy;
    return latest;
  }

  /** The clock may have been noted after the latest copy was written. */
  get elapsedMs(): number {
    const { record, result } = this.latest ?? {};
    return Math.max(record?.elapsedMs ?? 0, ...(result === 'unfinished' ? this.clocks.values() : []));
  }

  /**
   * Looks at what is on disk now. When nothing has changed, that takes one short listing.
   * Format 1's folders can be large, so they are looked at only on request.
   */
  async refresh({ inFormat1 = false } = {}): Promise<void> {
    const folders = [folderOf(this.id), ...(inFormat1 && isFormat1Id(this.id) ? FORMAT_1_GAME_FOLDERS : [])];
    const tried = new Set<string>();
    // A file that fails to read may have been replaced just now, and then another listing shows its successor.
    for (let allRead = false; !allRead;) {
      const listed = await Promise.all(folders.map((folder) => listJson(this.store.files, folder)));
      const paths = listed.flat().filter((path) => gameIdIn(path) === this.id);
      for (const known of [this.copies, this.clocks]) {
        for (const path of known.keys())
          if (!paths.includes(path) && folders.some((folder) => path.startsWith(folder))) known.delete(path);
      }
      const unread = paths.filter((path) => !tried.has(path) && !this.isKnown(path));
      for (const path of unread) tried.add(path);
      allRead = (await Promise.all(unread.map((path) => this.read(path)))).every(Boolean);
    }
  }

  async write(record: GameRecord, result: GameResult): Promise<Copy> {
    const revision = 1 + Math.max(0, ...[...this.copies.values()].map((copy) => copy.revision));
    const content = { revision, record: recordToJson(record) };
    const path = await this.store.create((unique) => gamePath(this.id, unique), GAME_FILE, content);
    const copy = toCopy(path, { revision, record }, result);
    this.copies.set(path, copy);
    return copy;
  }

  async writeClock(elapsedMs: number): Promise<void> {
    const path = await this.store.create((unique) => clockPath(this.id, unique), CLOCK_FILE, { elapsedMs });
    this.clocks.set(path, elapsedMs);
  }

  /** Leaves the copy that counts, and one note of the clock if that is ahead of it. */
  async removeSuperseded(): Promise<void> {
    const { latest, elapsedMs } = this;
    const isClockAhead = latest && elapsedMs > latest.record.elapsedMs;
    const clock = isClockAhead ? [...this.clocks].find(([, noted]) => noted === elapsedMs)?.[0] : undefined;
    for (const path of [...this.clocks.keys(), ...this.copies.keys()])
      if (path !== latest?.path && path !== clock) await this.remove(path);
  }

  /** The copy that counts goes last, so that an interruption cannot bring back an earlier one. */
  async removeAll(): Promise<void> {
    await this.removeSuperseded();
    for (const path of [...this.clocks.keys(), ...this.copies.keys()]) await this.remove(path);
  }

  private isKnown(path: string): boolean {
    return (this.copies.has(path) && !canChange(path)) || this.clocks.has(path);
  }

  private async read(path: string): Promise<boolean> {
    if (isClockPath(path)) {
      const clock = await this.store.read(path, CLOCK_FILE);
      if (clock) this.clocks.set(path, clock.elapsedMs);
      return clock !== undefined;
    }
    const stored = await this.store.read(path, kindOfGameFile(path));
    if (stored && stored.revision !== this.copies.get(path)?.revision)
      this.copies.set(path, toCopy(path, stored, resultOf(Board.after(stored.record))));
    return stored !== undefined;
  }

  private async remove(path: string): Promise<void> {
    await this.store.files.remove(path);
    this.copies.delete(path);
    this.clocks.delete(path);
  }
}
