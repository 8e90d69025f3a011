import type { Ranking } from '../records/ranking';
import type { GameRecord } from '../records/record';
import { scoreOf, type Score } from '../records/score';
import { BestTimes } from './best-times';
import { inBatches, listJson } from './files';
import { canChange, FORMAT_1_GAME_FOLDERS, FORMAT_1_INDEX_FOLDER, kindOfGameFile } from './format-1';
import { CLOCK_FILE, gameIdIn, GAMES_FOLDER, isClockPath, supersedes } from './game-file';
import type { JsonStore } from './json-store';
import { SavedGame } from './saved-game';
import { ScoreIndex, type Entry } from './score-index';

/** With no more folders of games than this, reading them all takes no time worth saving. */
const FEW_FOLDERS = 16;

/** The scores of all stored games, of every window, finished or not. */
export class History {
  /** By path. A game can have several copies. */
  private readonly entries = new Map<string, Entry>();
  private lastListed = new Map<string, Entry>();
  private clockPaths: string[] = [];
  private readonly index: ScoreIndex;
  private readonly bestTimes: BestTimes;
  private reading: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: JsonStore) {
    this.index = new ScoreIndex(store);
    this.bestTimes = new BestTimes(store, () => this.all());
  }

  /** One entry for each game, as the disk has it now. */
  async all(): Promise<Entry[]> {
    await this.refresh();
    const games = this.latestCopies();
    this.lastListed = games;
    await inBatches(this.clockPaths, async (path) => {
      const { elapsedMs = 0 } = (await this.store.read(path, CLOCK_FILE)) ?? {};
      const entry = games.get(gameIdIn(path));
      if (entry?.result === 'unfinished' && elapsedMs > entry.timeMs)
        games.set(entry.id, { ...entry, timeMs: elapsedMs });
    });
    return [...games.values()];
  }

  async hasFewGames(): Promise<boolean> {
    const { files } = this.store;
    const [top, folders] = await Promise.all([files.list(''), files.list(GAMES_FOLDER)]);
    return folders.length <= FEW_FOLDERS && !FORMAT_1_GAME_FOLDERS.some((folder) => top.includes(folder));
  }

  /**
   * Takes a game that this window has stored and is done with, and says where its time ranks.
   * The index and the best times only save work, so it is no failure if they cannot be written.
   */
  async add(entry: Entry): Promise<Ranking | undefined> {
    const ranking = await this.bestTimes.add(entry).catch(() => undefined);
    this.entries.set(entry.path, entry);
    await this.index.add(entry).catch(() => undefined);
    return ranking;
  }

  /** Stores a game that was played elsewhere. Call `updateIndexes` after the last. */
  async put(record: GameRecord, score: Score): Promise<void> {
    const { path, revision } = await new SavedGame(this.store, record.id).write(record, score.result);
    this.entries.set(path, { ...score, path, revision });
  }

  /** A game as `all` last found it. Undefined if that copy is gone. */
  async read(id: string): Promise<GameRecord | undefined> {
    const path = this.lastListed.get(id)?.path;
    return path === undefined ? undefined : (await this.store.read(path, kindOfGameFile(path)))?.record;
  }

  /** Writes down what `all` has just had to work out, so that the next window need not. */
  async updateIndexes(): Promise<void> {
    const lasting = [...this.entries.values()].filter(({ path }) => !canChange(path));
    await Promise.allSettled([
      this.index.pack(lasting),
      this.bestTimes.rebuild([...this.latestCopies().values()]),
    ]);
  }

  /** Like `remove`, and nothing else is left of those games either. */
  async clear(isSpared: (game: Entry) => boolean, onProgress: (share: number) => void): Promise<void> {
    await this.remove(isSpared, onProgress);
    await Promise.all([this.index.clear(), this.bestTimes.clear()]);
    await inBatches(await listJson(this.store.files, FORMAT_1_INDEX_FOLDER), (path) =>
      this.store.files.remove(path),
    );
    // Only an empty folder can be removed, so this fails harmlessly for the others.
    await inBatches(await this.folders(), (folder) => this.store.files.remove(folder).catch(() => undefined));
  }

  /** Removes the games that are not spared. Files that cannot be read stay, as does whatever is stored meanwhile. */
  async remove(isSpared: (game: Entry) => boolean, onProgress?: (share: number) => void): Promise<void> {
    await this.refresh();
    const games = this.latestCopies();
    const doomed = new Map([...games].filter(([, game]) => !isSpared(game)));
    const clocks = this.clockPaths.filter((path) => doomed.has(gameIdIn(path)) || !games.has(gameIdIn(path)));
    const superseded = [...this.entries.values()].filter(
      (copy) => doomed.has(copy.id) && doomed.get(copy.id) !== copy,
    );
    const pathsOf = (copies: Entry[]): string[] => copies.map(({ path }) => path);
    const total = clocks.length + superseded.length + doomed.size;
    let removed = 0;
    // The copies that count go last, so that an interruption cannot bring back an earlier state of a game.
    for (const paths of [clocks, pathsOf(superseded), pathsOf([...doomed.values()])]) {
      await inBatches(paths, async (path) => {
        await this.store.files.remove(path);
        this.entries.delete(path);
        onProgress?.(++removed / total);
      });
    }
  }

  private latestCopies(): Map<string, Entry> {
    const games = new Map<string, Entry>();
    for (const entry of this.entries.values()) {
      const rival = games.get(entry.id);
      if (!rival || supersedes(entry, rival)) games.set(entry.id, entry);
    }
    return games;
  }

  private async folders(): Promise<string[]> {
    const names = (await this.store.files.list(GAMES_FOLDER)).filter((name) => /^[0-9a-f]{2}$/.test(name));
    return [...names.map((name) => `${GAMES_FOLDER}/${name}`), ...FORMAT_1_GAME_FOLDERS];
  }

  /** One at a time, so that an earlier listing cannot undo a later one. */
  private refresh(): Promise<void> {
    const refreshed = this.reading.then(() => this.readChanges());
    this.reading = refreshed.catch(() => undefined);
    return refreshed;
  }

  /** The folders say which games there are. The index only spares opening them. */
  private async readChanges(): Promise<void> {
    const { files } = this.store;
    const [listed, indexed] = await Promise.all([
      this.folders().then((folders) => inBatches(folders, (folder) => listJson(files, folder))),
      this.index.readNew(),
    ]);
    const paths = new Set(listed.flat());
    this.clockPaths = [...paths].filter(isClockPath);
    for (const entry of indexed) this.entries.set(entry.path, entry);
    for (const path of this.entries.keys()) if (!paths.has(path)) this.entries.delete(path);
    const unread = [...paths].filter(
      (path) => !isClockPath(path) && (!this.entries.has(path) || canChange(path)),
    );
    await inBatches(unread, async (path) => {
      const stored = await this.store.read(path, kindOfGameFile(path));
      if (stored) this.entries.set(path, { ...scoreOf(stored.record), path, revision: stored.revision });
    });
  }
}
