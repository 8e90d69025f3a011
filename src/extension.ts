import * as vscode from 'vscode';
import type { Keeper } from './history/keeper';
import { TableKeeper } from './history/table-keeper';
import { registerCommands } from './host/commands';
import { maintainContextKeys } from './host/context-keys';
import { FILE_VIEW_TYPE, FileEditor } from './host/file-editor';
import { GAME_VIEW_TYPE, GamePanel } from './host/game-panel';
import { GameTerminal } from './host/game-terminal';
import { REVIEW_VIEW_TYPE, ReviewPanel } from './host/review-panel';
import { Stage } from './host/stage';
import { STATISTICS_VIEW_TYPE, StatisticsPanel } from './host/statistics-panel';
import { StatusBar } from './host/status-bar';
import { openStorage, tableMemory } from './host/storage';
import { createWorker } from './host/worker';
import { Table } from './play/table';
import { realTime } from './play/time';

let storage: Keeper | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const { extensionUri } = context;
  const keeper = (storage = openStorage(context));
  const worker = createWorker(extensionUri);
  const table = new Table({ time: realTime, work: worker, seed: () => Math.floor(Math.random() * 2 ** 52) });
  const tableKeeper = new TableKeeper(table, keeper, tableMemory(context));
  const stage = new Stage(table);
  const gamePanel = new GamePanel(extensionUri, table, tableKeeper, stage);
  const services = { extensionUri, keeper, worker, table, stage, gamePanel };
  const terminal = new GameTerminal(table, tableKeeper, stage);
  const statistics = new StatisticsPanel(extensionUri, keeper);
  const review = new ReviewPanel(services);

  context.subscriptions.push(
    worker,
    stage.emptied.on(() => worker.rest()),
    new StatusBar(stage),
    maintainContextKeys(stage, tableKeeper, keeper.archive),
    vscode.window.registerWebviewPanelSerializer(GAME_VIEW_TYPE, gamePanel),
    vscode.window.registerWebviewPanelSerializer(STATISTICS_VIEW_TYPE, statistics),
    vscode.window.registerWebviewPanelSerializer(REVIEW_VIEW_TYPE, review),
    vscode.window.registerCustomEditorProvider(FILE_VIEW_TYPE, new FileEditor(services)),
    ...registerCommands(services, { terminal, statistics, review }),
  );
}

export function deactivate(): Promise<void> | undefined {
  return storage?.queue.flush();
}
