import * as vscode from 'vscode';
import {
  fromStatisticsPage,
  type FromStatisticsPage,
  type ToStatisticsPage,
} from '../../protocol/statistics-page';
import { statisticsOf, type Statistics } from '../../records/statistics';
import { titles } from '../../text/editor';
import { Page } from '../pages/page';
import type { Services } from '../services';
import { showFailures } from '../workbench/notifications';

export const STATISTICS_VIEW_TYPE = 'minesweeper.statistics';

/** The window's one statistics page. */
export class StatisticsTab implements vscode.WebviewPanelSerializer {
  private panel?: vscode.WebviewPanel;

  constructor(private readonly services: Services) {}

  show(): void {
    if (this.panel) this.panel.reveal();
    else this.adopt(this.services.tabs.create(STATISTICS_VIEW_TYPE, titles.statistics()));
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    this.panel?.dispose();
    this.adopt(panel);
    return Promise.resolve();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const { library, storage, playerReturned, tabs } = this.services;
    let group: string | undefined;
    let wasVisible = panel.visible;
    let latest: Promise<Statistics | undefined> | undefined;
    let isRefreshWaiting = false;

    const post = async (): Promise<void> => page.post({ type: 'statistics', statistics: await latest });
    // One reading runs at a time and at most one waits, however many things ask for it.
    const refresh = (): void => {
      if (!panel.visible || isRefreshWaiting) return;
      isRefreshWaiting = true;
      latest = Promise.allSettled([latest]).then(async () => {
        isRefreshWaiting = false;
        return statisticsOf(await library.records(), group);
      });
      void showFailures(() => post().then(() => storage.history.updateIndexes()));
    };
    const receive = async (message: FromStatisticsPage): Promise<void> => {
      if (message.type === 'ready') {
        await post();
      } else if (message.type === 'chooseGroup') {
        group = message.group;
        refresh();
      } else {
        const args = message.type === 'openGame' ? [message.gameId] : [];
        await vscode.commands.executeCommand(`minesweeper.${message.command}`, ...args);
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
    tabs.adopt(panel, () => this.show());
    this.panel = panel;
    // The records are read while the page loads.
    refresh();
  }
}
