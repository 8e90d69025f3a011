import { randomId } from '../base/ids';
import type { Score } from '../records/score';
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
  /** By name, how many games the files hold, and how many of those were new. A game without a name has ''. */
  readonly players = new Map<string, { games: number; added: number }>();
  readonly failures: { path: string; cause: string }[] = [];
  knownCount = 0;

  constructor(
    private readonly services: Pick<WindowGames, 'storage' | 'library'> & { work: Work },
    date: number,
  ) {
    this.id = `${date}-${randomId(6)}`;
  }

  get addedCount(): number {
    return [...this.players.values()].reduce((sum, { added }) => sum + added, 0);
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
      const { id, player = '' } = game.score;
      const counts = this.players.get(player) ?? { games: 0, added: 0 };
      this.players.set(player, counts);
      counts.games++;
      if (known.has(id)) {
        this.knownCount++;
        return;
      }
      known.add(id);
      await storage.history.put(game.record, game.score);
      counts.added++;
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
    const isOthers = (player = ''): boolean => player !== '' && !players.includes(player);
    await this.services.library.remove(
      ({ importId, player }: Score) => importId === this.id && isOthers(player),
    );
    for (const player of this.players.keys()) if (isOthers(player)) this.players.delete(player);
  }
}
