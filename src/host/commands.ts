import * as vscode from 'vscode';
import { chooseDifficulty } from './difficulty';
import { showFailures } from './failures';
import type { GameTerminal } from './game-terminal';
import type { ReviewPanel } from './review-panel';
import type { Services } from './services';
import { copyBoardCode, exportBoard, exportReplay, playFromClipboard } from './sharing';
import type { StatisticsPanel } from './statistics-panel';

interface Views {
  terminal: GameTerminal;
  statistics: StatisticsPanel;
  review: ReviewPanel;
}

export function registerCommands(
  services: Services,
  { terminal, statistics, review }: Views,
): vscode.Disposable[] {
  const { gamePanel, stage } = services;
  const commands: Record<string, (argument: unknown) => unknown> = {
    newGame: () => gamePanel.newGame(),
    chooseDifficulty: async () => {
      if (await chooseDifficulty()) gamePanel.newGame();
    },
    showGame: () => gamePanel.showGame(),
    resumePreviousGame: () => gamePanel.resumePrevious(),
    playInTerminal: () => terminal.show(),
    pause: () => stage.game?.setPaused(true),
    resume: () => gamePanel.showGame().then(() => stage.game?.setPaused(false)),
    hint: () => gamePanel.showGame().then(() => stage.shown?.hint()),
    toggleProbabilities: () => gamePanel.showBoard().then(() => stage.shown?.toggleOdds()),
    reviewGame: (gameId) => review.review(typeof gameId === 'string' ? gameId : undefined),
    showStatistics: () => statistics.show(),
    exportStatistics: () => statistics.export(),
    clearStatistics: () => statistics.clear(),
    copyBoardCode: () => copyBoardCode(services),
    playBoardFromClipboard: () => playFromClipboard(services),
    exportBoard: () => exportBoard(services),
    exportReplay: () => exportReplay(services),
  };
  return Object.entries(commands).map(([name, run]) =>
    vscode.commands.registerCommand(`minesweeper.${name}`, (argument: unknown) =>
      showFailures(() => run(argument)),
    ),
  );
}
