// Puts the parts together, the first time that the player asks for anything.
import * as vscode from 'vscode';
import type { Editor, TabName } from '../app/ports';
import { WindowApp } from '../app/window-app';
import { realTime } from '../base/time';
import { createWindowGames } from '../library/window';
import type { GameServices } from '../play/services';
import { addressesOf } from './addresses';
import { calls } from './calls/listening';
import { watchForCalls } from './calls/watch';
import { showFile } from './files/file-editor';
import { GameLocation } from './game/game-location';
import { Toggle } from './game/toggle';
import { useEditorLanguage } from './language';
import { readPage } from './pages/bundles';
import { openTab, surfaceOfTab } from './pages/tabs';
import { PlayerTimeZone } from './pages/time-zone';
import { connectSettings, openSettings, writeSettings } from './settings';
import { openStorage } from './storage/open-storage';
import { workspaceMemory } from './storage/workspace-memory';
import { commandsOf, type Commands } from './workbench/commands';
import { maintainContextKeys } from './workbench/context-keys';
import { showDailyCup } from './workbench/daily-cup';
import { confirmQuietly, inform, showFailures } from './workbench/notifications';
import { StatusBar } from './workbench/status-bar';
import { createWorkers, withProgress } from './worker';

/** What the editor calls. */
export interface Started {
  run(command: string, args: unknown[]): Promise<void>;
  openLink(uri: vscode.Uri): Promise<void>;
  restoreTab(name: TabName, panel: vscode.WebviewPanel, kept: unknown): Promise<void>;
  resolveView(view: vscode.WebviewView, kept: unknown): Promise<void>;
  showFile(uri: vscode.Uri, panel: vscode.WebviewPanel): Promise<void>;
}

export function start(context: vscode.ExtensionContext): Started {
  const { extension, extensionUri, globalState: memory, subscriptions } = context;
  const timeZone = new PlayerTimeZone(context);
  const editor: Editor = {
    language: useEditorLanguage(),
    timeZone,
    addresses: addressesOf(extension.id),
    readPage: (name) => readPage(extensionUri, name),
    openTab: (name) => openTab(name, extensionUri),
    revealGame: () => location.reveal(),
    goBackToWork: () => toggle.goBackToWork(),
    attempt: (action) => void showFailures(action),
    withProgress,
    offer: async (text, button) => (await inform(text, button)) === button,
    copy: async (text, confirmation) => {
      await vscode.env.clipboard.writeText(text);
      if (confirmation) confirmQuietly(confirmation);
    },
    writeSettings,
    openSettings,
    manageRecords: (task) => showFailures(commands[task]),
  };
  const settings = connectSettings(context);
  const workers = createWorkers(extensionUri, () => views.all.length > 0);
  const services: GameServices = {
    time: realTime,
    work: workers,
    seed: () => Math.floor(Math.random() * 2 ** 52),
    autoPause: () => settings.isOn('autoPause'),
  };
  const app: WindowApp = new WindowApp({
    ...services,
    ...createWindowGames(openStorage(context), workspaceMemory(context), services),
    editor,
    settings,
    memory,
    calls,
  });
  const { views } = app.parts;
  const [location, toggle] = [new GameLocation(app, context), new Toggle(app, context)];
  const commands: Commands = commandsOf(app, { context, location, toggle, workers });
  subscriptions.push(
    workers,
    views.changed.on(() => workers.stopIfUnneeded()),
    // The event also fires when the user merely goes idle, about a minute after their last input.
    vscode.window.onDidChangeWindowState(({ focused, active }) => focused && active && views.returned.fire()),
    new StatusBar(app.parts),
    showDailyCup(app.parts, timeZone),
    maintainContextKeys(views),
  );
  void watchForCalls(app.parts, context);
  return {
    run: (command, args) => showFailures(() => commands[command.replace('minesweeper.', '')](...args)),
    openLink: ({ path }) => showFailures(() => app.playLinked(path)),
    restoreTab: (name, panel, kept) => {
      const surface = surfaceOfTab(panel, name, extensionUri);
      return name === 'game' ? location.adopt(surface, kept) : app.fill(surface, kept);
    },
    resolveView: (view, kept) => location.resolveView(view, kept),
    showFile: (uri, panel) => showFile(app, uri, panel, surfaceOfTab(panel, 'file', extensionUri)),
  };
}
