import { LatestRequest } from '../base/latest-request';
import { TechniqueTimer } from '../library/timing';
import {
  fromStatisticsPage,
  withoutGoneLevels,
  type Choices,
  type FromStatisticsPage,
  type ToStatisticsPage,
} from '../protocol/statistics-page';
import { historyOf } from '../records/history';
import type { Score } from '../records/score';
import { statisticsOf, type Statistics } from '../records/statistics';
import type { TechniqueTimes } from '../records/technique-times';
import type { PageLink, PageServices, Presenter } from './presenter';

/** Keeps the statistics page up to date with the records, and with what the player chooses there. */
export class StatisticsPresenter implements Presenter<FromStatisticsPage> {
  readonly schema = fromStatisticsPage;
  private readonly reading = new LatestRequest();
  private readonly timing = new LatestRequest();
  private readonly timer: TechniqueTimer;
  /** Kept, so that a filter of the history does not sum all games up again. */
  private summed?: { scores: Score[]; statistics?: Statistics };
  private times?: TechniqueTimes;

  constructor(
    private readonly page: PageLink<ToStatisticsPage>,
    private readonly services: PageServices,
    public choices: Choices,
    private readonly claimNames: () => unknown,
  ) {
    const { library, work, playerReturned } = services;
    this.timer = new TechniqueTimer(library, work);
    page.own(...[library.changed, playerReturned].map((signal) => signal.on(() => this.refresh())));
    // The records are read while the page loads.
    this.refresh();
  }

  refresh(): void {
    const { page, services } = this;
    if (!page.isVisible) return;
    page.attempt(() =>
      this.reading.run(
        () => services.library.records(),
        (scores) => {
          this.sumUp(scores);
          page.attempt(() => services.storage.scores.tidy());
        },
      ),
    );
  }

  receive(message: FromStatisticsPage): unknown {
    switch (message.type) {
      case 'claim':
        return this.claimNames();
      case 'command':
        return this.services.runCommand(message.command);
      case 'open':
        return this.services.runCommand(message.command, message.argument);
      case 'choose':
        this.choices = { ...this.choices, ...message.choices };
        if (this.summed && message.choices.group !== undefined) this.sumUp(this.summed.scores);
        else this.postHistory();
        break;
      case 'ready':
        this.post();
    }
    return undefined;
  }

  private sumUp(scores: Score[]): void {
    const before = this.summed?.statistics?.group;
    const statistics = statisticsOf(scores, this.choices.group);
    this.summed = { scores, statistics };
    if (statistics?.group !== before) this.times = undefined;
    this.post();
    if (statistics) this.page.attempt(() => this.timeTechniques(scores, statistics.group));
  }

  private timeTechniques(scores: Score[], group: string): Promise<void> {
    return this.timing.run(
      () => this.services.keepingWorkers(() => this.timer.timesOf(scores, group)),
      (times) => this.page.post({ type: 'techniqueTimes', times: (this.times = times) }),
    );
  }

  private post(): void {
    if (!this.summed) return;
    const { statistics } = this.summed;
    this.choices = withoutGoneLevels(this.choices, statistics?.groups.map(({ key }) => key) ?? []);
    this.postHistory();
    this.page.post({ type: 'statistics', statistics, choices: this.choices, times: this.times });
  }

  private postHistory(): void {
    const { filters, page } = this.choices.query ?? {};
    if (this.summed)
      this.page.post({ type: 'history', history: historyOf(this.summed.scores, { ...filters, page }) });
  }
}
