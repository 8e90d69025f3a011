import { Signal } from '../base/signal';
import type { Time } from '../base/time';
import type { GameCopy } from '../records/merge';
import { inBatches, listJson, type Files } from '../storage/files';
import { GAMES_FOLDER, listGameFolders, listGames } from '../storage/game-file';
import { JsonStore } from '../storage/json-store';
import { FORMAT_1_FOLDERS, OLD_CACHES, readOldGame } from '../storage/old-formats';
import { SavedGame } from '../storage/saved-game';
import type { StoredScores } from '../storage/stored-scores';
import { LOG_FILE, TRAINING_FOLDER, type TrainingLog } from '../storage/training-log';
import { forEachGame, type Intake } from './intake';

/** More games than this take long enough to show progress, and for a new game not to wait. */
const FEW_GAMES = 100;
/** After the last of these it waits for the next start, so that an idle editor keeps no timer. */
const RETRY_DELAYS_MS = [1000, 10_000, 60_000];

/** A folder in which games were kept before. Today's format lies there only if the home was once refused. */
export interface FormerHome {
  files: Files;
  hasOldFormats: boolean;
}

/** The files of one game in one former home. */
interface Source {
  id: string;
  paths: string[];
  home: FormerHome & { store: JsonStore };
}

interface Plan {
  homes: Source['home'][];
  /** By id. */
  games: Map<string, Source[]>;
}

/**
 * Moves games and training from their former homes to today's.
 *
 * It keeps no note of how far it has come: what is still in a former home is what is left to do. A file goes only once
 * its content has been read back from the new place, and the intake counts no game twice. So a kill at any point loses
 * nothing, and two windows can run it at once.
 */
export class Migration {
  /** Fires only for a long one, with the share that is done. */
  readonly progressed = new Signal<number>();
  /** It had something to move, and is over. With an error, the rest stays where it is until it is tried again. */
  readonly ended = new Signal<{ error?: unknown }>();
  private planning?: Promise<Plan>;
  private running?: Promise<{ error?: unknown }>;
  private failures = 0;
  private readonly moves = new Map<string, Promise<void>>();

  constructor(
    private readonly findFormerHomes: () => Promise<FormerHome[]>,
    private readonly to: { store: JsonStore; scores: StoredScores; training: TrainingLog; intake: Intake },
    private readonly time: Time,
  ) {}

  /** Starts it, once, and waits for its end. It never rejects. */
  run(): Promise<{ error?: unknown }> {
    return (this.running ??= this.moveAll());
  }

  /** Like `run`, but it does not wait for a long one. */
  async runIfShort(): Promise<void> {
    const running = this.run();
    const games = await this.listedGames();
    if (games.size <= FEW_GAMES) await running;
  }

  /** Moves one game ahead of the others. If that fails, `run` says so. */
  async bringForward(id: string): Promise<void> {
    void this.run();
    await this.moveGame(id, (await this.listedGames()).get(id)).catch(() => undefined);
  }

  /** The games that could not be moved, each with its files. One that has no `latest` cannot be read either. */
  async *leftBehind(): AsyncGenerator<{ id: string; latest?: GameCopy; places: string[] }> {
    await this.run();
    for (const source of [...(await this.makePlan()).games.values()].flat()) {
      const places = await Promise.all(source.paths.map((path) => source.home.files.locate(path)));
      yield { id: source.id, latest: (await read(source)).latest, places };
    }
  }

  private plan(): Promise<Plan> {
    return (this.planning ??= this.makePlan());
  }

  private listedGames(): Promise<Plan['games']> {
    return this.plan().then(
      ({ games }) => games,
      () => new Map(),
    );
  }

  private async makePlan(): Promise<Plan> {
    const plan: Plan = { homes: [], games: new Map() };
    for (const former of await this.findFormerHomes()) {
      const { files } = former;
      const home = { ...former, store: new JsonStore(files, 'none', this.to.store.foundFault) };
      plan.homes.push(home);
      for (const [id, paths] of await listGames(files, [
        ...(await listGameFolders(files)),
        ...FORMAT_1_FOLDERS,
      ]))
        plan.games.set(id, [...(plan.games.get(id) ?? []), { id, paths, home }]);
    }
    return plan;
  }

  private async moveAll(): Promise<{ error?: unknown }> {
    const outcome: { error?: unknown } = {};
    try {
      const { homes, games } = await this.plan();
      if (homes.length === 0) return outcome;
      for (const { store } of homes) await this.moveTraining(store);
      let moved = 0;
      // Two windows that start at different places seldom move the same game.
      await forEachGame(rotatedAtRandom([...games]), async ([id, sources]) => {
        await this.moveGame(id, sources);
        if (games.size > FEW_GAMES) this.progressed.fire(++moved / games.size);
      });
      for (const { files } of homes) await removeRemains(files);
      if (games.size > 0) await this.to.scores.tidy({ isForced: true });
    } catch (error) {
      outcome.error = error;
      this.retryLater();
    }
    this.planning = Promise.resolve({ homes: [], games: new Map() });
    this.moves.clear();
    this.ended.fire(outcome);
    return outcome;
  }

  private retryLater(): void {
    const delayMs = RETRY_DELAYS_MS.at(this.failures++);
    if (delayMs === undefined) return;
    this.time.after(delayMs, () => {
      this.planning = this.running = undefined;
      void this.run();
    });
  }

  private moveGame(id: string, sources: Source[] = []): Promise<void> {
    const move = async (): Promise<void> => {
      for (const source of sources) {
        const { latest, paths } = await read(source);
        if (latest) await this.to.intake.takeIn(latest.record);
        // Without a game, these are either notes of a clock whose game another window has moved, or of no use alone.
        if (latest || paths.length === source.paths.length) await source.home.store.discard(paths);
      }
    };
    const moving = this.moves.get(id) ?? move();
    if (sources.length > 0) this.moves.set(id, moving);
    return moving;
  }

  private async moveTraining(from: JsonStore): Promise<void> {
    const { training } = this.to;
    const listed = await listJson(from.files, TRAINING_FOLDER);
    if (listed.length === 0) return;
    const files = await inBatches(listed, async (path) => (await from.read(path, LOG_FILE)).value);
    await training.refresh();
    for (const event of files.flatMap((file) => file?.events ?? [])) training.add(event);
    await training.save();
    await from.discard(listed.filter((_, index) => files[index]));
  }
}

function read({ id, paths, home }: Source): Promise<{ latest?: GameCopy; paths: string[] }> {
  return home.hasOldFormats ? readOldGame(home.store, paths) : SavedGame.read(home.store, id, paths);
}

function rotatedAtRandom<T>(items: T[]): T[] {
  const start = Math.floor(Math.random() * items.length);
  return [...items.slice(start), ...items.slice(0, start)];
}

/** Only an empty folder can be removed, so one with a file that could not be read stays. */
async function removeRemains(files: Files): Promise<void> {
  const caches = await Promise.all(
    OLD_CACHES.folders.map((folder) => listJson(files, folder).catch(() => [])),
  );
  const top = [...OLD_CACHES.folders, ...FORMAT_1_FOLDERS, TRAINING_FOLDER, GAMES_FOLDER];
  for (const paths of [[...caches.flat(), ...OLD_CACHES.files], await listGameFolders(files), top])
    await inBatches(paths, (path) => files.remove(path).catch(() => undefined));
}
