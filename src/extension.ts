import * as vscode from 'vscode';
import type { Keeper } from './history/keeper';
import { TableKeeper } from './history/table-keeper';
import { maintainContextKeys } from './host/context-keys';
import { chooseDifficulty } from './host/difficulty';
import { showFailures } from './host/failures';
import { GAME_VIEW_TYPE, GamePanel } from './host/game-panel';
import { GameTerminal } from './host/game-terminal';
import { Stage } from './host/stage';
import { STATISTICS_VIEW_TYPE, StatisticsPanel } from './host/statistics-panel';
import { StatusBar } from './host/status-bar';
import { openStorage, tableMemory } from './host/storage';
import { Table } from './play/table';
import { realTime } from './play/time';

let storage: Keeper | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const { extensionUri } = context;
  const keeper = (storage = openStorage(context));
  const table = new Table({ time: realTime, seed: () => Math.floor(Math.random() * 2 ** 52) });
  const tableKeeper = new TableKeeper(table, keeper, tableMemory(context));
  const stage = new Stage(table);
  const panel = new GamePanel(extensionUri, table, tableKeeper, stage);
  const terminal = new GameTerminal(table, tableKeeper, stage);
  const statistics = new StatisticsPanel(extensionUri, keeper);

  const commands: Record<string, () => unknown> = {
    newGame: () => panel.newGame(),
    showGame: () => panel.showGame(),
    resumePreviousGame: () => panel.resumePrevious(),
    chooseDifficulty: async () => (await chooseDifficulty()) && panel.newGame(),
    playInTerminal: () => terminal.show(),
    pause: () => stage.game?.setPaused(true),
    resume: async () => (await panel.showGame())?.setPaused(false),
    showStatistics: () => statistics.show(),
    exportStatistics: () => statistics.export(),
    clearStatistics: () => statistics.clear(),
  };
  context.subscriptions.push(
    new StatusBar(stage),
    maintainContextKeys(stage, table, tableKeeper, keeper.archive),
    vscode.window.registerWebviewPanelSerializer(GAME_VIEW_TYPE, panel),
    vscode.window.registerWebviewPanelSerializer(STATISTICS_VIEW_TYPE, statistics),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`minesweeper.${name}`, () => showFailures(run)),
    ),
  );
}

export function deactivate(): Promise<void> | undefined {
  return storage?.queue.flush();
}
