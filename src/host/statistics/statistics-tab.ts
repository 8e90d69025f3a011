import * as v from 'valibot';
import * as vscode from 'vscode';
import { TechniqueTimer } from '../../library/timing';
import {
  choices as choicesSchema,
  fromStatisticsPage,
  withoutGoneLevels,
  type Choices,
  type FromStatisticsPage,
  type ToStatisticsPage,
} from '../../protocol/statistics-page';
import { historyOf } from '../../records/history';
import type { Score } from '../../records/score';
import { statisticsOf, type Statistics } from '../../records/statistics';
import { titles } from '../../text/editor';
import { askWhoseGames } from '../library/claim-names';
import { Page } from '../pages/page';
import type { Services } from '../services';
import { showFailures } from '../workbench/notifications';

export const STATISTICS_VIEW_TYPE = 'minesweeper.statistics';

/** The window's one statistics page. */
export class StatisticsTab implements vscode.WebviewPanelSerializer {
  private panel?: vscode.WebviewPanel;

  constructor(private readonly services: Services) {}

  show(choices: Choices = {}): void {
    if (this.panel) this.panel.reveal();
    else this.adopt(this.services.tabs.create(STATISTICS_VIEW_TYPE, titles.statistics()), choices);
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    this.panel?.dispose();
    this.adopt(panel, v.is(v.object({ choices: choicesSchema }), state) ? state.choices : {});
    return Promise.resolve();
  }

  private adopt(panel: vscode.WebviewPanel, choices: Choices): void {
    const { library, storage, playerReturned, tabs, work } = this.services;
    const timer = new TechniqueTimer(library, work);
    let wasVisible = panel.visible;
    let latest: Promise<Score[]> = Promise.resolve([]);
    let isRefreshWaiting = false;
    /** Kept, so that a filter of the history does not sum all games up again. */
    let summed: { scores: Score[]; statistics?: Statistics } | undefined;

    const post = async (): Promise<void> => {
      const scores = await latest;
      if (summed?.scores !== scores) summed = { scores, statistics: statisticsOf(scores, choices.group) };
      choices = withoutGoneLevels(choices, summed.statistics?.groups.map(({ key }) => key) ?? []);
      page.post({
        type: 'statistics',
        statistics: summed.statistics,
        history: historyOf(scores, { ...choices.query?.filters, page: choices.query?.page }),
        choices,
      });
    };
    const postTimes = async (): Promise<void> => {
      const scores = latest;
      const times = await this.services.keepingWorkers(async () => timer.timesOf(await scores));
      if (scores === latest) page.post({ type: 'techniqueTimes', times });
    };
    // One reading runs at a time and at most one waits, however many things ask for it.
    const refresh = (): void => {
      if (!panel.visible || isRefreshWaiting) return;
      isRefreshWaiting = true;
      latest = Promise.allSettled([latest]).then(() => {
        isRefreshWaiting = false;
        return library.records();
      });
      void showFailures(() => post().then(() => Promise.all([storage.scores.tidy(), postTimes()])));
    };
    const receive = async (message: FromStatisticsPage): Promise<unknown> => {
      switch (message.type) {
        case 'ready':
          return post().then(postTimes);
        case 'choose':
          if (message.choices.group !== undefined) summed = undefined;
          choices = { ...choices, ...message.choices };
          return post();
        case 'claim':
          return askWhoseGames(this.services);
        case 'drill':
          return vscode.commands.executeCommand('minesweeper.learn', message.technique);
        case 'openGame':
          return vscode.commands.executeCommand(`minesweeper.${message.command}`, message.gameId);
        case 'command':
          return vscode.commands.executeCommand(`minesweeper.${message.command}`);
      }
    };
    const page = new Page<FromStatisticsPage, ToStatisticsPage>(panel, this.services, {
      name: 'statistics',
      schema: fromStatisticsPage,
      receive,
    });
    page.own(
      library.changed.on(refresh),
      playerReturned.on(refresh),
      panel.onDidChangeViewState(() => {
        if (panel.visible && !wasVisible) refresh();
        wasVisible = panel.visible;
      }),
      { dispose: () => (this.panel = undefined) },
    );
    tabs.adopt(panel, () => this.show(choices));
    this.panel = panel;
    // The records are read while the page loads.
    refresh();
  }
}
