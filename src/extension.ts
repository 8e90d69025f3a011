import * as vscode from 'vscode';
import { signalFileOf } from './host/calls/agent-signal';
import { watchForCalls } from './host/calls/watch';
import { FILE_VIEW_TYPE, FileEditor } from './host/files/file-editor';
import { BoardCommands } from './host/game/board-commands';
import { replaceDeadTabs } from './host/game/dead-tabs';
import { GAME_VIEW_TYPE, GameLocation, VIEW_IDS } from './host/game/game-location';
import { MainGame } from './host/game/main-game';
import { PRACTICE_VIEW_TYPE, PracticeTab } from './host/game/practice-tab';
import { CourseOffer } from './host/learn/course-offer';
import { LEARN_VIEW_TYPE, LearnTab } from './host/learn/learn-tab';
import { REVIEW_VIEW_TYPE, ReviewTab } from './host/review/review-tab';
import { createServices } from './host/services';
import { STATISTICS_VIEW_TYPE, StatisticsTab } from './host/statistics/statistics-tab';
import { isLocalBuildInTheWay, offerToRemoveLocalBuild } from './host/storage/local-build';
import { Toggle } from './host/toggle/toggle';
import { registerCommands } from './host/workbench/commands';
import { maintainContextKeys } from './host/workbench/context-keys';
import { showFailures } from './host/workbench/notifications';
import { StatusBar } from './host/workbench/status-bar';
import type { WriteQueue } from './storage/write-queue';
import { useLanguage } from './text/language';

let writeQueue: WriteQueue | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const language = { tag: vscode.env.language, translations: vscode.l10n.bundle ?? {} };
  useLanguage(language);
  if (isLocalBuildInTheWay(context)) {
    void showFailures(() => offerToRemoveLocalBuild(context));
    return;
  }
  const services = createServices(context, language);
  writeQueue = services.storage.queue;

  const courseOffer = new CourseOffer(context.globalState);
  const location = new GameLocation(services);
  const game = new MainGame(services, location, courseOffer);
  const board = new BoardCommands(services, game);
  const toggle = new Toggle(services, location, board);
  const signal = signalFileOf(context);
  const practice = new PracticeTab(services);
  const review = new ReviewTab(services, practice);
  const learn = new LearnTab(services, courseOffer);
  const statistics = new StatisticsTab(services);

  context.subscriptions.push(
    toggle,
    new StatusBar(services),
    watchForCalls(services, signal),
    maintainContextKeys(services),
    replaceDeadTabs(services, location),
    ...Object.values(VIEW_IDS).map((id) => vscode.window.registerWebviewViewProvider(id, location)),
    vscode.window.registerWebviewPanelSerializer(GAME_VIEW_TYPE, location),
    vscode.window.registerWebviewPanelSerializer(PRACTICE_VIEW_TYPE, practice),
    vscode.window.registerWebviewPanelSerializer(REVIEW_VIEW_TYPE, review),
    vscode.window.registerWebviewPanelSerializer(LEARN_VIEW_TYPE, learn),
    vscode.window.registerWebviewPanelSerializer(STATISTICS_VIEW_TYPE, statistics),
    vscode.window.registerCustomEditorProvider(FILE_VIEW_TYPE, new FileEditor(services, practice)),
    ...registerCommands(services, { game, board, toggle, practice, review, learn, statistics, signal }),
  );
}

export function deactivate(): Promise<void> | undefined {
  return writeQueue?.flush();
}
