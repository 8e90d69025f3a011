import * as v from 'valibot';
import { randomId } from '../base/ids';
import { squareCount } from '../engine/grid';
import { MISS_CAUSES, TECHNIQUES } from '../engine/techniques';
import { count } from '../engine/transcript-json';
import { date } from './fields';
import { inBatches, listJson } from './files';
import type { FileKind, JsonStore } from './json-store';
import type { WriteQueue } from './write-queue';

const FOLDER = 'training';
/** Past this many files, all are written into one. */
const MOST_FILES = 40;

const technique = v.picklist(TECHNIQUES);
const missSchema = v.pipe(
  v.object({
    id: v.string(),
    technique,
    cause: v.picklist(MISS_CAUSES),
    size: v.object({ rows: count, columns: count, mines: count }),
    /** One hex digit for each square's byte. */
    squares: v.pipe(v.string(), v.regex(/^[0-9ab]+$/)),
    square: count,
  }),
  v.check(({ size, squares, square }) => squares.length === squareCount(size) && square < squares.length),
);
const common = { id: v.string(), at: date };
export const eventSchema = v.variant('type', [
  v.object({ ...common, type: v.literal('lesson'), lesson: v.string() }),
  /** A game was looked through. Its id is the game's, so two windows that both do so agree. */
  v.object({ ...common, type: v.literal('game'), misses: v.array(missSchema) }),
  v.object({
    ...common,
    type: v.literal('answer'),
    technique,
    result: v.picklist(['right', 'helped', 'missed']),
    missId: v.optional(v.string()),
  }),
]);
export type TrainingEvent = v.InferOutput<typeof eventSchema>;
export type StoredMiss = v.InferOutput<typeof missSchema>;

const LOG_FILE: FileKind<{ events: TrainingEvent[] }> = {
  version: 1,
  schema: v.object({ events: v.array(eventSchema) }),
};

/** All that has happened in lessons and drills. Events are only ever added, so windows cannot conflict. */
export class TrainingLog {
  private readonly byId = new Map<string, TrainingEvent>();
  /** The files whose events are all in memory. */
  private readonly paths = new Set<string>();
  /** A window can have a second log, while it restores a backup. */
  private readonly queueKey = randomId();
  private unsaved: TrainingEvent[] = [];

  constructor(
    private readonly store: JsonStore,
    private readonly queue: WriteQueue,
  ) {}

  /** The earliest first. */
  get events(): TrainingEvent[] {
    return [...this.byId.values()].sort((a, b) => a.at - b.at);
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  add(event: TrainingEvent): void {
    this.byId.set(event.id, event);
    this.unsaved.push(event);
    this.queue.add(this.queueKey, () => this.write(), 0);
  }

  /** Takes in what other windows have written. */
  async refresh(): Promise<void> {
    const tried = new Set(this.paths);
    // Another window may be packing the files, so it looks until it finds none that is new.
    for (;;) {
      const fresh = (await listJson(this.store.files, FOLDER)).filter((path) => !tried.has(path));
      if (fresh.length === 0) return;
      await inBatches(fresh, async (path) => {
        tried.add(path);
        const file = await this.store.read(path, LOG_FILE);
        for (const event of file?.events ?? []) this.byId.set(event.id, event);
        if (file) this.paths.add(path);
      });
    }
  }

  private async write(): Promise<void> {
    const { length } = this.unsaved;
    if (length === 0) return;
    const packed = this.paths.size >= MOST_FILES ? [...this.paths] : [];
    const events = packed.length > 0 ? this.events : this.unsaved.slice();
    this.paths.add(await this.store.create((unique) => `${FOLDER}/${unique}.json`, LOG_FILE, { events }));
    this.unsaved = this.unsaved.slice(length);
    for (const path of packed) {
      await this.store.files.remove(path);
      this.paths.delete(path);
    }
  }
}
