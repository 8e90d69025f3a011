import * as vscode from 'vscode';
import type { TableKeeper } from '../history/table-keeper';
import { newRecord, type GameRecord } from '../play/record';
import { sizeOrDefault } from '../play/size-input';
import type { Table } from '../play/table';
import { GameView } from './game-view';
import { createPanel, gameIdIn, tabIcon } from './page';
import { dealFor, readSize, showSettingsProblem } from './settings';
import type { Stage } from './stage';

export const GAME_VIEW_TYPE = 'minesweeper.game';

/** The window's one game tab, which shows the table's current game. */
export class GamePanel implements vscode.WebviewPanelSerializer {
  private view?: GameView;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly table: Table,
    private readonly tableKeeper: TableKeeper,
    private readonly stage: Stage,
  ) {
    table.replaced.on((game) => this.view?.show(game));
  }

  newGame(reveal = true): void {
    const setting = readSize();
    if ('problem' in setting) void showSettingsProblem(setting.problem);
    else this.play(newRecord(dealFor(setting.size)), reveal);
  }

  play(record: GameRecord, reveal = true): void {
    this.table.start(record);
    if (reveal) this.reveal();
  }

  /** Brings back the game that the player was at last, in whichever view that was. */
  async showGame(): Promise<void> {
    const { front } = this.stage;
    if (front) front.reveal();
    else await this.showCurrent();
  }

  /** Like `showGame`, but never in the terminal. */
  async showBoard(): Promise<void> {
    await (this.stage.front?.isText ? this.showCurrent() : this.showGame());
  }

  async resumePrevious(): Promise<void> {
    if (await this.tableKeeper.resumePrevious()) this.reveal();
    else void vscode.window.showInformationMessage('Minesweeper has no unfinished game to go back to.');
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    this.view?.panel.dispose();
    this.adopt(panel);
    await this.tableKeeper.restore(gameIdIn(state));
    if (!this.table.current) this.table.start(newRecord(dealFor(sizeOrDefault(readSize()))));
  }

  private async showCurrent(): Promise<void> {
    await this.tableKeeper.restoreAny();
    if (this.table.current) this.reveal();
    else this.newGame();
  }

  private reveal(): void {
    if (this.view) {
      this.view.panel.reveal();
      return;
    }
    // After a reload, a tab in the background stays asleep until it is shown. The new one replaces it.
    const sleeping = vscode.window.tabGroups.all
      .flatMap((group) => group.tabs)
      .filter(
        ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(GAME_VIEW_TYPE),
      );
    if (sleeping.length > 0) void vscode.window.tabGroups.close(sleeping, true);
    this.adopt(createPanel(GAME_VIEW_TYPE, 'Minesweeper'));
  }

  private adopt(panel: vscode.WebviewPanel): void {
    panel.iconPath = tabIcon(this.extensionUri);
    panel.onDidDispose(() => (this.view = undefined));
    // Revealing the page would take its focus for a moment, and lose the keys typed meanwhile.
    this.view = new GameView(panel, this.extensionUri, this.stage, {
      newGame: () => this.newGame(false),
    });
    if (this.table.current) this.view.show(this.table.current);
  }
}
