import * as v from 'valibot';
import { count } from '../engine/transcript-json';
import { RANKED_TIMES, rankingOf, type Ranking } from '../records/ranking';
import { groupOf } from '../records/score';
import { standingOf } from '../records/standing';
import { listJson } from './files';
import type { FileKind, JsonStore } from './json-store';
import type { Entry } from './score-index';

const FOLDER = 'best-times';

/** `path` is the game's file. */
const bestSchema = v.object({ group: v.string(), timeMs: count, path: v.string() });
type Best = v.InferOutput<typeof bestSchema>;

const BEST_TIMES_FILE: FileKind<{ bests: Best[] }> = {
  version: 1,
  schema: v.object({ bests: v.array(bestSchema) }),
};

function toBests(entries: Entry[]): Best[] {
  return entries
    .filter((entry) => standingOf(entry).countsForTimes)
    .map((entry) => ({ group: groupOf(entry), timeMs: entry.timeMs, path: entry.path }));
}

/** The fastest first. */
function fastestOfEachGroup(bests: Best[]): Best[] {
  const counts = new Map<string, number>();
  return [...new Map(bests.map((best) => [best.path, best])).values()]
    .sort((a, b) => a.timeMs - b.timeMs || (a.path < b.path ? -1 : 1))
    .filter(({ group }) => {
      const count = (counts.get(group) ?? 0) + 1;
      counts.set(group, count);
      return count <= RANKED_TIMES;
    });
}

/** The best times of each level and mode, so that a win need not read all games. It can always be made again. */
export class BestTimes {
  constructor(
    private readonly store: JsonStore,
    private readonly allGames: () => Promise<Entry[]>,
  ) {}

  /** Takes a game that has just been stored. If it counts for times, this says where it ranks. */
  async add(entry: Entry): Promise<Ranking | undefined> {
    const own = toBests([entry]).at(0);
    if (!own) return undefined;
    const { paths, bests: stored } = await this.read();
    const rivalsIn = (bests: Best[]): Best[] =>
      bests.filter(({ group, path }) => group === own.group && path !== own.path);
    const storedRival = rivalsIn(stored).at(0);
    // The rival's file is gone if the statistics were cleared while these times were being written.
    const isSound = paths.length > 0 && (!storedRival || (await this.store.files.read(storedRival.path)));
    const earlier = isSound
      ? stored
      : fastestOfEachGroup(toBests((await this.allGames()).filter(({ id }) => id !== entry.id)));

    const ranking = rankingOf(
      own.timeMs,
      rivalsIn(earlier).map(({ timeMs }) => timeMs),
    );
    if (ranking.rank !== undefined || !isSound)
      await this.replace(paths, fastestOfEachGroup([...earlier, own]));
    return ranking;
  }

  /** Takes in the wins that were never added, such as those of a window that was killed just then. */
  async rebuild(entries: Entry[]): Promise<void> {
    const { paths, bests: stored } = await this.read();
    const bests = fastestOfEachGroup(toBests(entries));
    const known = new Set(stored.map(({ path }) => path));
    if (bests.length !== known.size || bests.some(({ path }) => !known.has(path)))
      await this.replace(paths, bests);
  }

  async clear(): Promise<void> {
    for (const path of (await this.read()).paths) await this.store.files.remove(path);
  }

  /** Two windows may each have written a file at the same moment. */
  private async read(): Promise<{ paths: string[]; bests: Best[] }> {
    const listed = await listJson(this.store.files, FOLDER);
    const files = await Promise.all(listed.map((path) => this.store.read(path, BEST_TIMES_FILE)));
    return {
      paths: listed.filter((_, index) => files[index]),
      bests: fastestOfEachGroup(files.flatMap((file) => file?.bests ?? [])),
    };
  }

  /** If the write fails, the old files go all the same: a later win would be wrongly judged by them. */
  private async replace(paths: string[], bests: Best[]): Promise<void> {
    await this.store
      .create((unique) => `${FOLDER}/${unique}.json`, BEST_TIMES_FILE, { bests })
      .catch(() => undefined);
    for (const path of paths) await this.store.files.remove(path);
  }
}
