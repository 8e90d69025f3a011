import * as vscode from 'vscode';
import { Signal } from './base/signal';
import { realTime } from './base/time';
import { ActiveView } from './host/active-view';
import { FILE_VIEW_TYPE, FileEditor } from './host/files/file-editor';
import { BoardCommands } from './host/game/board-commands';
import { GAME_VIEW_TYPE, MainGame, VIEW_IDS } from './host/game/main-game';
import { PRACTICE_VIEW_TYPE, PracticeTab } from './host/game/practice-tab';
import { CourseOffer } from './host/learn/course-offer';
import { LEARN_VIEW_TYPE, LearnTab } from './host/learn/learn-tab';
import { Tabs } from './host/pages/tabs';
import { PlayerTimeZone } from './host/pages/time-zone';
import { REVIEW_VIEW_TYPE, ReviewTab } from './host/review/review-tab';
import type { Services } from './host/services';
import { connectSettings, isOn, onSettingsChanged } from './host/settings';
import { STATISTICS_VIEW_TYPE, StatisticsTab } from './host/statistics/statistics-tab';
import { isLocalBuildInTheWay, offerToRemoveLocalBuild } from './host/storage/local-build';
import { openWindowGames } from './host/storage/window-games';
import { registerCommands } from './host/workbench/commands';
import { maintainContextKeys } from './host/workbench/context-keys';
import { showFailures } from './host/workbench/notifications';
import { StatusBar } from './host/workbench/status-bar';
import { watchTasks } from './host/workbench/task-watch';
import { Toggle } from './host/workbench/toggle';
import { onWindowFocused } from './host/workbench/window-focus';
import { createWorkers } from './host/worker';
import type { GameServices } from './play/services';
import type { WriteQueue } from './storage/write-queue';
import { useLanguage } from './text/language';

let writeQueue: WriteQueue | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const { extensionUri } = context;
  const language = { tag: vscode.env.language, translations: vscode.l10n.bundle ?? {} };
  useLanguage(language);
  if (isLocalBuildInTheWay(context)) {
    void showFailures(() => offerToRemoveLocalBuild(context));
    return;
  }
  context.subscriptions.push(connectSettings(context));

  const workers = createWorkers(extensionUri, () => activeView.hasViews);
  const gameServices: GameServices = {
    time: realTime,
    work: workers,
    seed: () => Math.floor(Math.random() * 2 ** 52),
    autoPause: () => isOn('autoPause'),
  };
  const games = openWindowGames(context, gameServices);
  const activeView: ActiveView = new ActiveView(games.session);
  const playerReturned = new Signal();
  const services: Services = {
    ...gameServices,
    ...games,
    extensionUri,
    language,
    activeView,
    playerReturned,
    tabs: new Tabs(context),
    timeZone: new PlayerTimeZone(context.extension),
    keepingWorkers: (work) => workers.keepDuring(work),
  };
  writeQueue = games.storage.queue;

  const courseOffer = new CourseOffer(context.globalState);
  const game = new MainGame(services, courseOffer);
  const board = new BoardCommands(services, game);
  const toggle = new Toggle(services, game, board);
  const practice = new PracticeTab(services);
  const review = new ReviewTab(services, practice);
  const learn = new LearnTab(services, courseOffer);
  const statistics = new StatisticsTab(services);

  context.subscriptions.push(
    workers,
    activeView.changed.on(() => workers.stopIfUnneeded()),
    onWindowFocused(() => playerReturned.fire()),
    playerReturned.on(() => void games.openGames.synchronise()),
    new StatusBar(activeView, toggle),
    watchTasks(services),
    onSettingsChanged(() => void showFailures(() => game.followLocation())),
    ...Object.values(VIEW_IDS).map((id) => vscode.window.registerWebviewViewProvider(id, game)),
    maintainContextKeys(services),
    vscode.window.registerWebviewPanelSerializer(GAME_VIEW_TYPE, game),
    vscode.window.registerWebviewPanelSerializer(PRACTICE_VIEW_TYPE, practice),
    vscode.window.registerWebviewPanelSerializer(REVIEW_VIEW_TYPE, review),
    vscode.window.registerWebviewPanelSerializer(LEARN_VIEW_TYPE, learn),
    vscode.window.registerWebviewPanelSerializer(STATISTICS_VIEW_TYPE, statistics),
    vscode.window.registerCustomEditorProvider(FILE_VIEW_TYPE, new FileEditor(services, practice)),
    game.replaceDeadTabs(),
    ...registerCommands(services, { game, board, toggle, practice, review, learn, statistics }),
  );
}

export function deactivate(): Promise<void> | undefined {
  return writeQueue?.flush();
}
