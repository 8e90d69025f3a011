import * as vscode from 'vscode';
import { plural } from '../engine/words';
import { toCsv } from '../history/csv';
import type { Keeper } from '../history/keeper';
import { statisticsOf } from '../history/statistics';
import type { Entry } from '../history/stored';
import type { Statistics } from '../protocol';
import { showFailures } from './failures';
import { createPanel, Page, tabIcon } from './page';
import { askWhereToSave, saveFile } from './save-file';

export const STATISTICS_VIEW_TYPE = 'minesweeper.statistics';

/** The statistics page, and the commands that export and clear what it shows. */
export class StatisticsPanel implements vscode.WebviewPanelSerializer {
  private page?: Page;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly keeper: Keeper,
  ) {}

  show(): void {
    if (this.page) this.page.panel.reveal();
    else this.adopt(createPanel(STATISTICS_VIEW_TYPE, 'Minesweeper Statistics'));
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    this.page?.panel.dispose();
    this.adopt(panel);
    return Promise.resolve();
  }

  async export(): Promise<void> {
    const entries = await this.entriesOrNotice();
    const uri = entries && (await askWhereToSave('minesweeper-statistics.csv', { CSV: ['csv'] }));
    if (uri) await saveFile(uri, new TextEncoder().encode(toCsv(entries)));
  }

  async clear(): Promise<void> {
    const entries = await this.entriesOrNotice();
    if (!entries) return;
    const detail = `This deletes the results, best times and replays of ${plural(entries.length, 'game')} for good. Games in progress stay.`;
    const question = 'Clear all Minesweeper statistics?';
    if (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Clear'))
      await this.keeper.archive.clear();
  }

  /** Reading the saves files any result that a killed window left among them. */
  private async recoverResults(): Promise<void> {
    await this.keeper.savedGames().catch(() => undefined);
  }

  private async entriesOrNotice(): Promise<Entry[] | undefined> {
    await this.recoverResults();
    const entries = await this.keeper.archive.all();
    if (entries.length > 0) return entries;
    void vscode.window.showInformationMessage('Minesweeper has no finished games yet.');
    return undefined;
  }

  private adopt(panel: vscode.WebviewPanel): void {
    let group: string | undefined;
    let wasVisible = panel.visible;
    let latest: Promise<Statistics | undefined> | undefined;
    const post = async (): Promise<void> => page.post({ type: 'statistics', statistics: await latest });
    const refresh = (): void => {
      if (!panel.visible) return;
      latest = this.keeper.archive.all().then((entries) => statisticsOf(entries, group));
      void showFailures(post);
    };
    const page: Page = new Page(panel, this.extensionUri, 'statistics', async (message) => {
      if (message.type === 'ready') await post();
      if (message.type !== 'chooseGroup') return;
      group = message.group;
      refresh();
    });
    page.own(
      this.keeper.archive.changed.on(refresh),
      panel.onDidChangeViewState(() => {
        if (panel.visible && !wasVisible) refresh();
        wasVisible = panel.visible;
      }),
      // Another window may have played meanwhile.
      vscode.window.onDidChangeWindowState(({ focused }) => {
        if (focused) refresh();
      }),
      { dispose: () => (this.page = undefined) },
    );
    panel.iconPath = tabIcon(this.extensionUri);
    this.page = page;
    // The records are read while the page loads.
    refresh();
    void this.recoverResults();
  }
}
