import { randomId } from '../base/ids';
import { describeError } from '../text/problems';
import type { Work } from '../worker/client';
import type { FileToImport } from '../worker/import-job';
import type { WindowGames } from './window';

/** Few enough that memory stays level, and that a click need not wait behind them. */
const FILES_AT_ONCE = 8;

export interface ReplaySource {
  /** As the report names it. */
  path: string;
  read(): Promise<FileToImport>;
}

/** An import's id starts with its date, so that the games themselves tell when they came. */
export function dateOfImport(importId: string): number {
  return parseInt(importId, 10);
}

/** One run of importing replays. Each game is stored as it is read, so a run can stop at any point. */
export class Importer {
  readonly id: string;
  /** How many games the files hold under each name. */
  readonly players = new Map<string, number>();
  readonly failures: { path: string; cause: string }[] = [];
  knownCount = 0;
  othersCount = 0;
  /** By id, the names in the files that hold each new game. */
  private readonly added = new Map<string, (string | undefined)[]>();

  constructor(
    private readonly services: Pick<WindowGames, 'storage' | 'library'> & { work: Work },
    date: number,
  ) {
    this.id = `${date}-${randomId(6)}`;
  }

  get addedCount(): number {
    return this.added.size;
  }

  /** A file that cannot be read is noted and passed over. One that cannot be stored ends the run. */
  async run(
    sources: ReplaySource[],
    codePage: string,
    signal: AbortSignal,
    onFile: () => void,
  ): Promise<void> {
    const { storage, library, work } = this.services;
    const known = new Set((await library.all()).map(({ id }) => id));
    const take = async (source: ReplaySource): Promise<void> => {
      if (signal.aborted) return;
      const game = await source
        .read()
        .then((file) => work.run('recordOfReplay', [file, this.id, codePage]))
        .catch(
          (error: unknown) => void this.failures.push({ path: source.path, cause: describeError(error) }),
        );
      onFile();
      if (!game) return;
      const { id, player } = game.score;
      if (player) this.players.set(player, (this.players.get(player) ?? 0) + 1);
      this.added.get(id)?.push(player);
      if (known.has(id)) {
        this.knownCount++;
        return;
      }
      known.add(id);
      this.added.set(id, [player]);
      await storage.history.put(game.record, game.score);
    };
    // Each lane takes the next file, so that the disk and the worker are busy at the same time.
    const waiting = sources.values();
    const lanes = Array.from({ length: FILES_AT_ONCE }, async () => {
      for (const source of waiting) await take(source);
    });
    await Promise.allSettled(lanes);
    await library.settle();
    await Promise.all(lanes);
  }

  /** Takes back the games of all other players. Those without a name stay. */
  async keepOnly(players: string[]): Promise<void> {
    const isOthers = (id: string): boolean =>
      this.added.get(id)?.every((name) => name && !players.includes(name)) ?? false;
    await this.services.library.remove(({ id }) => isOthers(id));
    for (const id of this.added.keys()) if (isOthers(id) && this.added.delete(id)) this.othersCount++;
  }
}
