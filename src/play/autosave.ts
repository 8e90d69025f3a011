import { mergeRecords } from '../records/merge';
import type { History } from '../storage/history';
import type { Copy, SavedGame } from '../storage/saved-game';
import type { WriteQueue } from '../storage/write-queue';
import type { LiveGame } from './live-game';

/** Long enough for the click's answer to go out first, and for a burst of moves to share one write. */
const MOVE_DELAY_MS = 150;

/** A closed game is kept if it has begun. A restart is kept only if it turns out to have more than its first click. */
export type Use = 'open' | 'closed' | 'restart';

/**
 * Keeps one live game and its files in step, both ways. Every save first looks at what other windows have
 * written, so a window that has fallen behind takes up the later state and never writes over it.
 */
export class Autosave {
  private use: Use = 'open';
  private edits = 0;
  private savedEdits: number;
  /** What the files held at the last look, or after the last write. */
  private seen: { copy?: Copy; elapsedMs: number };
  /** A copy that this window wrote, and has not yet added to the history's indexes. */
  private unindexed?: Copy;
  private looksInFormat1 = false;

  /** `onSettled` is called whenever the game is closed and nothing of it is left to write. */
  constructor(
    readonly game: LiveGame,
    private readonly files: SavedGame,
    private readonly storage: { history: History; queue: WriteQueue },
    private readonly onSettled: () => void,
  ) {
    this.seen = { copy: files.latest, elapsedMs: files.elapsedMs };
    this.savedEdits = files.latest ? 0 : -1;
    let clockRan = game.clockRuns;
    game.edited.on(() => {
      this.edits++;
      this.schedule(game.isOver ? 0 : MOVE_DELAY_MS);
    });
    game.ticked.on(() => this.schedule(MOVE_DELAY_MS));
    game.changed.on(() => {
      // A pause often comes just before leaving, and a browser that is closing can no longer write.
      if (clockRan && !game.clockRuns) this.schedule(0);
      clockRan = game.clockRuns;
    });
    this.schedule();
  }

  get isOpen(): boolean {
    return this.use === 'open';
  }

  get isSaved(): boolean {
    return this.savedEdits === this.edits;
  }

  /** Nothing of the game is to be kept, whatever it may have on disk. */
  get isUnwanted(): boolean {
    const { game, use } = this;
    if (use === 'open' || game.isOver) return false;
    return !game.isUnderWay || (use === 'restart' && game.record.moves.length === 1);
  }

  setUse(use: Use): void {
    this.use = use;
    this.schedule();
  }

  /** Asks for a look at what other windows have written, those that still run storage format 1 included. */
  lookForChanges(): void {
    this.looksInFormat1 = true;
    this.schedule(0);
  }

  /** The statistics are being cleared, so what could not be written so far must not appear afterwards. */
  dropUnsaved(): void {
    this.savedEdits = this.edits;
  }

  private schedule(delayMs?: number): void {
    this.storage.queue.add(this.game.id, () => this.synchronise(), delayMs);
  }

  private async synchronise(): Promise<void> {
    await this.takeInChanges();
    if (this.isUnwanted) {
      await this.files.removeAll();
    } else {
      await this.write();
      // Another window may have ended the game at the same moment.
      if (this.game.isOver && this.unindexed) await this.takeInChanges();
      await this.index();
      await this.files.removeSuperseded();
    }
    if (!this.isOpen && (this.isSaved || this.isUnwanted)) this.onSettled();
  }

  private async takeInChanges(): Promise<void> {
    const { game, files, seen } = this;
    await files.refresh({ inFormat1: this.looksInFormat1 });
    this.looksInFormat1 = false;
    const { latest, elapsedMs } = files;
    this.seen = { copy: latest, elapsedMs };
    if (!latest) return;

    if (latest === seen.copy) {
      const { record } = game;
      if (elapsedMs > seen.elapsedMs && !game.isOver)
        game.catchUpWith({ ...record, elapsedMs: Math.max(elapsedMs, record.elapsedMs) });
    } else if (latest.result !== 'unfinished') {
      this.savedEdits = this.edits;
      this.unindexed = undefined;
      if (game.isOver) game.addToResult({ endedElsewhere: true, ranking: undefined });
      else game.catchUpWith(latest.record);
    } else if (!game.isOver) {
      const { record, addsToTheirs } = mergeRecords(game.record, { ...latest.record, elapsedMs });
      this.savedEdits = addsToTheirs ? -1 : this.edits;
      game.catchUpWith(record);
    }
  }

  /** Writes what the files lack, if anything. */
  private async write(): Promise<void> {
    const { game, files, edits } = this;
    const { record } = game;
    // Its files may have been cleared, but a game in progress outlives that.
    if (!files.latest && this.isOpen && !game.isOver) this.savedEdits = -1;
    const isClockAhead = files.latest?.result === 'unfinished' && record.elapsedMs > files.elapsedMs;
    if (!this.isSaved || (isClockAhead && !game.clockRuns)) {
      this.unindexed = await files.write(record, game.result);
      this.savedEdits = edits;
    } else if (isClockAhead) {
      await files.writeClock(record.elapsedMs);
    }
    this.seen = { copy: files.latest, elapsedMs: files.elapsedMs };
  }

  /** A game is indexed when this window is done with it: at its end, or when it is closed. */
  private async index(): Promise<void> {
    const { game, unindexed: copy } = this;
    if (!copy || copy !== this.files.latest || !this.isSaved || (this.isOpen && !game.isOver)) return;
    this.unindexed = undefined;
    const ranking = await this.storage.history.add({
      ...game.score,
      path: copy.path,
      revision: copy.revision,
    });
    if (ranking) game.addToResult({ ranking });
  }
}
