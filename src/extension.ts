import * as vscode from 'vscode';
import { chooseDifficulty } from './host/difficulty';
import { showFailures } from './host/failures';
import { GAME_VIEW_TYPE, GamePanel } from './host/game-panel';
import { GameTerminal } from './host/game-terminal';
import { Stage } from './host/stage';
import { StatusBar } from './host/status-bar';
import { Table } from './play/table';
import { realTime } from './play/time';

export function activate(context: vscode.ExtensionContext): void {
  const table = new Table({ time: realTime, seed: () => Math.floor(Math.random() * 2 ** 52) });
  const stage = new Stage(table);
  const panel = new GamePanel(context.extensionUri, table, stage);
  const terminal = new GameTerminal(table, stage);

  const commands: Record<string, () => unknown> = {
    newGame: () => panel.newGame(),
    playInTerminal: () => terminal.show(),
    showGame: () => panel.showGame(),
    chooseDifficulty: async () => {
      if (await chooseDifficulty()) panel.newGame();
    },
  };
  context.subscriptions.push(
    new StatusBar(stage),
    vscode.window.registerWebviewPanelSerializer(GAME_VIEW_TYPE, panel),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`minesweeper.${name}`, () => showFailures(run)),
    ),
  );
}
