import * as v from 'valibot';
import { giveWay } from '../../base/give-way';
import { LatestRequest } from '../../base/latest-request';
import { gameId } from '../../engine/transcript-json';
import type { ListOptions } from '../../library/library';
import { choices, recordsTask, type Choices, type ToStatisticsPage } from '../../protocol/statistics-page';
import { categoryOf } from '../../records/category';
import { historyOf } from '../../records/history';
import { hasEnded, type Score } from '../../records/score';
import { categoriesIn, statisticsOf } from '../../records/statistics';
import type { App } from '../app';
import type { Surface } from '../ports';
import { checked, Page } from './page';

/** Keeps the statistics up to date with the records, and with what the player chooses on the page. */
export class StatisticsPage extends Page<ToStatisticsPage> {
  readonly hasBoard = false;
  readonly methods = {
    ready: (): Promise<unknown> => Promise.all([this.postAll(), this.refresh()]),
    choose: checked(choices, (change) => {
      this.choices = { ...this.choices, ...change };
      return change.category ? this.postAll() : this.postHistory();
    }),
    review: checked(gameId, (id) => this.app.review(id)),
    dailyBoard: checked(v.string(), (day) => this.app.dailyBoard(day)),
    newGame: (): Promise<void> => this.app.newGame(),
    manage: checked(recordsTask, (task) => this.parts.editor.manageRecords(task)),
  };
  private choices: Choices;
  private scores?: Score[];
  /** Those of the category that shows. */
  private games: Score[] = [];
  private readonly reading = new LatestRequest();
  /** Listing every game's files takes longer than the page does to load. A window that has done so shows that first. */
  private readonly firstLook: Promise<void>;

  constructor(surface: Surface, app: App, kept?: unknown) {
    super(surface, app, 'statistics');
    const { library, views, editor } = app.parts;
    this.choices = v.is(v.object({ choices }), kept) ? kept.choices : {};
    for (const signal of [library.changed, views.returned])
      this.own(signal.on(() => editor.attempt(() => this.refresh())));
    // If it fails, so does the refresh that follows, and that one says so.
    this.firstLook = this.read({ isQuick: true }).catch(() => undefined);
  }

  private async refresh(): Promise<void> {
    await this.firstLook;
    if (!this.isVisible) return;
    await this.read();
    await this.parts.storage.scores.tidy();
  }

  private read(options?: ListOptions): Promise<void> {
    return this.reading.run(
      () => this.parts.library.all(options),
      (scores) => {
        this.scores = scores;
        this.parts.editor.attempt(() => this.postAll());
      },
    );
  }

  /** It shows the category that was chosen if that has games, and otherwise the one that was played last. */
  private async postAll(): Promise<void> {
    const { scores } = this;
    if (!scores) return;
    await giveWay(scores.length);
    const categories = categoriesIn(scores);
    const last = scores.findLast((score) => hasEnded(score) && !score.isUnclaimed);
    const category =
      categories.find(({ key }) => key === this.choices.category) ??
      categories.find(({ key }) => !last || key === categoryOf(last));
    const games = scores.filter((score) => categoryOf(score) === category?.key);
    await giveWay(scores.length);
    // Newer scores may have been posted meanwhile, since a short list does not give way.
    if (scores !== this.scores) return;
    this.games = games;
    const records = category && { category, categories, statistics: statisticsOf(games) };
    this.post({ type: 'statistics', records, choices: this.choices });
    await this.postHistory();
  }

  private async postHistory(): Promise<void> {
    await giveWay(this.games.length);
    const { showsHistory, list, page } = this.choices;
    if (showsHistory) this.post({ type: 'history', history: historyOf(this.games, list, page) });
  }
}
