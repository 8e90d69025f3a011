import { Signal } from '../base/signal';
import { giveWay } from '../base/slices';
import type { Time } from '../base/time';
import { Board } from '../engine/board';
import { isFinished } from '../engine/game';
import type { LiveGame } from '../play/live-game';
import type { OpenGames } from '../play/open-games';
import { withLaterAttemptsAsPractice } from '../records/days';
import { inOrderOfDate } from '../records/order';
import { rankingOf } from '../records/ranking';
import type { GameRecord } from '../records/record';
import type { Score } from '../records/score';
import type { Storage } from './storage';

/** Every game that has begun: those on disk, and those that this window has not been able to write yet. */
export class Library {
  /** This window has added, ended or removed a game. Other windows' changes show only when the games are listed. */
  readonly changed = new Signal();

  constructor(
    private readonly storage: Storage,
    private readonly openGames: OpenGames,
    private readonly time: Time,
  ) {
    openGames.changed.on(() => this.changed.fire());
    // The result stands without its rank, should the other games not be readable.
    openGames.endingStored.on((game) => void this.place(game).catch(() => undefined));
    storage.migration.ended.on(() => this.changed.fire());
  }

  /** As they count, in the order in which they were played. */
  async all(): Promise<Score[]> {
    await this.storage.migration.run();
    return this.allSoFar();
  }

  /** For what must not keep a game waiting. It lacks the games that a long migration has yet to move. */
  async allSoFar(): Promise<Score[]> {
    return (await this.includingUnbegun()).filter(({ hasBegun }) => hasBegun);
  }

  /** Like `all`, but undefined if there are so many that it would take a while. */
  async allIfFew(): Promise<Score[] | undefined> {
    await this.storage.migration.run();
    return (await this.storage.scores.areFew()) ? this.all() : undefined;
  }

  async finished(): Promise<Score[]> {
    return (await this.all()).filter(({ result }) => result !== 'unfinished');
  }

  /** The games that the statistics are made of: all but those that are being played in this window. */
  async records(): Promise<Score[]> {
    return this.notInProgress(await this.all());
  }

  /** Like `records`, but quick once the games have been listed. It lacks unsaved games, and other windows' open ones. */
  async recordsAtAGlance(): Promise<Score[]> {
    await this.storage.migration.run();
    const games = await this.inOrderOfPlay(await this.storage.scores.allFinished());
    return this.notInProgress(games.filter(({ hasBegun }) => hasBegun));
  }

  /** The game that a tab on `file` goes on with. One that has not begun is kept only for such a tab. */
  async gameOnFile(file: string): Promise<Score | undefined> {
    const games = (await this.includingUnbegun()).filter((score) => score.file === file);
    const last = games.findLast(({ hasBegun }) => !hasBegun) ?? games.at(-1);
    return last?.result === 'unfinished' ? last : undefined;
  }

  /** A game as it counts, which for one that two windows ended may not be the one that this window shows. */
  async find(id: string): Promise<GameRecord | undefined> {
    const game = this.openGames.inMemory.find((autosave) => autosave.game.id === id)?.game;
    const { latest } = await this.storage.readGame(id);
    const record = latest && (!game || latest.result !== 'unfinished') ? latest.record : game?.record;
    if (record?.origin !== 'daily') return record;
    return { ...record, origin: (await this.all()).find((score) => score.id === id)?.origin ?? 'daily' };
  }

  /** A review tells what was safe, so a game that can still be resumed is assisted from then on. */
  async findForReview(id: string): Promise<GameRecord | undefined> {
    const record = await this.find(id);
    const game =
      record && !isFinished(Board.after(record).status) ? await this.openGames.reopen(id) : undefined;
    if (!game) return record;
    game.noteAssist('hint');
    this.openGames.close(game);
    return game.record;
  }

  /** Removes games that `all` has given, and no others, whatever is played meanwhile. */
  async remove(games: Score[], onProgress?: (share: number) => void): Promise<void> {
    const ids = games.map(({ id }) => id);
    await this.openGames.abandon(new Set(ids));
    await this.changing(() => this.storage.scores.remove(ids, onProgress));
  }

  /** Wraps whatever adds or removes many games at once. The open games, the index and the pages then follow. */
  async changing<T>(change: () => Promise<T>): Promise<T> {
    await this.storage.migration.run();
    await this.storage.queue.flush();
    try {
      return await change();
    } finally {
      await this.openGames.synchronise();
      await this.storage.scores.tidy({ isForced: true }).finally(() => this.changed.fire());
    }
  }

  /** Tells a game that has ended how it stands among the others. */
  private async place(game: LiveGame): Promise<void> {
    const { id, origin, result } = game.score;
    if (result !== 'won' && origin !== 'daily') return;
    // A rank among only some of the games would be wrong.
    if ((await this.storage.migration.run()).error) return;
    // An earlier attempt at a daily board may be unfinished.
    const others = origin === 'daily' ? await this.all() : await this.storage.scores.allFinished();
    if (origin === 'daily' && others.find((score) => score.id === id)?.origin === 'practice')
      game.countAsPractice();
    if (!game.snapshot.result?.endedElsewhere) game.addToResult({ ranking: rankingOf(game.score, others) });
  }

  private async includingUnbegun(): Promise<Score[]> {
    await this.storage.migration.runIfShort();
    // A game that is written while the folders are being listed could otherwise be missed in both places.
    const unsavedBefore = this.openGames.inMemory.filter(({ isSaved }) => !isSaved);
    const games = new Map((await this.storage.scores.all()).map((score) => [score.id, score]));
    for (const autosave of new Set([...unsavedBefore, ...this.openGames.inMemory])) {
      const { game, isSaved, isOpen, isUnwanted } = autosave;
      const stored = games.get(game.id);
      // For a game that is saved, the disk has the last word: it may have been cleared since.
      const hasNews = !isSaved || unsavedBefore.includes(autosave) || (isOpen && !game.isOver) || isUnwanted;
      const isBehind =
        stored && (stored.result !== 'unfinished' || (!game.isOver && game.score.clicks < stored.clicks));
      if (!hasNews || isBehind) continue;
      if (isUnwanted) games.delete(game.id);
      else games.set(game.id, game.score);
    }
    return this.inOrderOfPlay([...games.values()]);
  }

  private notInProgress(games: Score[]): Score[] {
    const inProgress = this.openGames.inMemory
      .filter(({ game, isOpen }) => isOpen && !game.isOver)
      .map(({ game }) => game.id);
    return games.filter(({ id, result }) => result !== 'unfinished' || !inProgress.includes(id));
  }

  private async inOrderOfPlay(games: Score[]): Promise<Score[]> {
    await giveWay(games.length);
    const inOrder = inOrderOfDate(games, ({ playedAt }) => playedAt, this.time.date());
    await giveWay(games.length);
    return withLaterAttemptsAsPractice(inOrder);
  }
}
