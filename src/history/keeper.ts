import { Board } from '../engine/board';
import { isFinished } from '../engine/game';
import type { LiveGame } from '../play/live-game';
import type { GameRecord } from '../play/record';
import type { Disposable } from '../play/signal';
import type { Time } from '../play/time';
import { Archive } from './archive';
import { Saves } from './saves';
import { celebrationFor } from './statistics';
import type { Save, Seat } from './stored';
import type { Vault } from './vault';
import { WriteQueue } from './write-queue';

/** Long enough for the click's answer to go out first, and for a burst of moves to share one write. */
const MOVE_DELAY_MS = 150;

/** Keeps live games on disk, and moves each to the archive when it ends. */
export class Keeper {
  readonly archive: Archive;
  readonly queue: WriteQueue;
  private readonly saves: Saves;
  private readonly watched = new Map<string, Disposable[]>();
  private readonly ending = new Set<string>();

  constructor(
    vault: Vault,
    private readonly time: Time,
  ) {
    this.archive = new Archive(vault);
    this.saves = new Saves(vault);
    this.queue = new WriteQueue(time);
  }

  /** Saves the game now, and whenever it changes. */
  keep(game: LiveGame, seat: Seat): void {
    this.release(game);
    if (game.isOver) return;
    let savedState: string | undefined;
    const save = (delayMs?: number): void =>
      this.queue.add(
        game.id,
        async () => {
          const { record } = game;
          const state = [
            record.moves.length,
            record.elapsedMs,
            record.pausedByPlayer,
            record.noGuess,
            record.size.mines,
            ...record.assists,
          ].join();
          if (state !== savedState) await this.saves.write({ record, seat, savedAt: this.time.date() });
          savedState = state;
        },
        delayMs,
      );
    const saveChange = (): void => {
      save(MOVE_DELAY_MS);
      // A pause often comes just before leaving, and a browser that is closing can no longer write.
      if (game.pause === 'player') void this.queue.flush();
    };
    this.watched.set(game.id, [
      game.changed.on(saveChange),
      game.ticked.on(saveChange),
      game.finished.on(() => this.finish(game, seat)),
    ]);
    save();
  }

  /** Stops watching a game, which stays saved. */
  release(game: LiveGame): void {
    for (const subscription of this.watched.get(game.id) ?? []) subscription.dispose();
    this.watched.delete(game.id);
  }

  /** Gives a game up for good. If it had begun, it counts as played and not won. */
  giveUp(game: LiveGame): void {
    this.release(game);
    if (game.isOver) return;
    const { record, isUnderWay } = game;
    let store: (() => Promise<void>) | undefined;
    this.queue.add(game.id, async () => {
      const saved = (await this.saves.latest(record.id)).at(0);
      // Another window has played on with it.
      if (saved && saved.record.moves.length > record.moves.length) return;
      if (isUnderWay) await (store ??= this.archive.add(record, this.time.date()))();
      await this.saves.discard(record.id);
    });
  }

  /** The unfinished games of all windows, the last saved first. */
  async savedGames(): Promise<Save[]> {
    await this.queue.flush();
    return (await this.saves.latest()).filter(({ record, savedAt }) => {
      if (!isFinished(Board.after(record).status)) return true;
      // Its window died between saving the last move and filing the result.
      if (!this.ending.has(record.id)) this.file(record, savedAt);
      return false;
    });
  }

  private finish(game: LiveGame, seat: Seat): void {
    this.release(game);
    const [record, savedAt] = [game.record, this.time.date()];
    this.file(record, savedAt, () => this.saves.write({ record, seat, savedAt }));
    // A result must not wait, and reading the records afterwards keeps their index up to date.
    void this.queue
      .flush()
      .then(() => this.archive.all())
      .then((entries) => {
        const celebration = celebrationFor(record.id, savedAt, entries);
        if (celebration) game.addToResult({ celebration });
      })
      .catch((error: unknown) => this.queue.failed.fire(error));
  }

  /** Each step leaves a whole copy behind for the next to fall back on. */
  private file(record: GameRecord, endedAt: number, saveLastMove?: () => Promise<void>): void {
    const store = this.archive.add(record, endedAt);
    this.ending.add(record.id);
    this.queue.add(record.id, async () => {
      await saveLastMove?.();
      await store();
      await this.saves.discard(record.id);
      this.ending.delete(record.id);
    });
  }
}
