import { scoreOf } from '../records/score';
import { readBackup, writeBackup, type BackupItem } from '../storage/backup-file';
import { inBatches } from '../storage/files';
import { TrainingLog } from '../storage/training-log';
import type { WindowGames } from './window';

const GAMES_AT_ONCE = 16;

/** `onGame` gets the share that is done. */
export async function backUp(
  { storage, library }: WindowGames,
  onGame: (share: number) => void,
): Promise<Uint8Array> {
  await storage.queue.flush();
  const games = await library.all();
  const log = new TrainingLog(storage.store, storage.queue);
  await log.refresh();
  async function* items(): AsyncGenerator<BackupItem> {
    for (let start = 0; start < games.length; start += GAMES_AT_ONCE) {
      const records = await inBatches(games.slice(start, start + GAMES_AT_ONCE), async ({ id, timeMs }) => {
        const record = (await storage.history.read(id)) ?? (await library.find(id));
        return record && { ...record, elapsedMs: timeMs };
      });
      for (const game of records) if (game) yield { game };
      onGame(start / games.length);
    }
    for (const event of log.events) yield { event };
  }
  return writeBackup(items());
}

/** Adds the games that are missing, and the later state of those that have gone on. A faulty backup changes nothing. */
export async function restore(
  { storage, library, openGames }: WindowGames,
  bytes: Uint8Array,
  onGame: (share: number) => void,
): Promise<{ added: number; known: number }> {
  let total = 0;
  for await (const item of readBackup(bytes)) total += Number('game' in item);

  const games = new Map((await library.all()).map((score) => [score.id, score]));
  const log = new TrainingLog(storage.store, storage.queue);
  await log.refresh();
  const counts = { added: 0, known: 0 };
  let writes: Promise<void>[] = [];
  try {
    for await (const item of readBackup(bytes)) {
      if ('event' in item) {
        if (!log.has(item.event.id)) log.add(item.event);
        continue;
      }
      const own = games.get(item.game.id);
      const score = own && own.result !== 'unfinished' ? undefined : scoreOf(item.game);
      const isNews = score && (!own || score.result !== 'unfinished' || score.clicks > own.clicks);
      counts[isNews ? 'added' : 'known']++;
      onGame((counts.added + counts.known) / total);
      if (!isNews) continue;
      games.set(score.id, score);
      const write = storage.history.put(item.game, score);
      // Its failure is reported when the batch is awaited.
      write.catch(() => undefined);
      if (writes.push(write) < GAMES_AT_ONCE) continue;
      await Promise.all(writes);
      writes = [];
    }
    await Promise.all(writes);
  } finally {
    await openGames.synchronise();
    await library.settle();
  }
  return counts;
}
