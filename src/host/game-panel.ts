import * as vscode from 'vscode';
import { newRecord, type GameRecord } from '../play/record';
import type { Table } from '../play/table';
import { GameView } from './game-view';
import { tabIcon } from './page';
import { dealFor, readSize, showSettingsProblem } from './settings';
import type { Stage } from './stage';

export const GAME_VIEW_TYPE = 'minesweeper.game';

/** The window's one game tab, which shows the table's current game. */
export class GamePanel implements vscode.WebviewPanelSerializer {
  private view?: GameView;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly table: Table,
    private readonly stage: Stage,
  ) {
    table.replaced.on((game) => this.view?.show(game));
  }

  newGame(): void {
    const setting = readSize();
    if ('problem' in setting) void showSettingsProblem(setting.problem);
    else this.play(newRecord(dealFor(setting.size)));
  }

  play(record: GameRecord): void {
    this.table.start(record);
    this.reveal();
  }

  showGame(): void {
    const { front } = this.stage;
    if (front) front.reveal();
    else if (this.table.current) this.reveal();
    else this.newGame();
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    this.adopt(panel);
    this.newGame();
    return Promise.resolve();
  }

  private reveal(): void {
    if (this.view) this.view.panel.reveal();
    else
      this.adopt(vscode.window.createWebviewPanel(GAME_VIEW_TYPE, 'Minesweeper', vscode.ViewColumn.Active));
  }

  private adopt(panel: vscode.WebviewPanel): void {
    panel.iconPath = tabIcon(this.extensionUri);
    panel.onDidDispose(() => (this.view = undefined));
    this.view = new GameView(panel, this.extensionUri, this.stage, () => this.newGame());
    if (this.table.current) this.view.show(this.table.current);
  }
}
