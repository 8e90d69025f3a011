import * as v from 'valibot';
import * as vscode from 'vscode';
import { gameId } from '../../engine/transcript-json';
import { titles } from '../../text/editor';

export const WEBVIEW_OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

/** The tabs of one of our view types, including those that are asleep or have lost their host. */
export function tabsOf(viewType: string): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType));
}

export function isOurs({ input, label }: vscode.Tab): boolean {
  if (input instanceof vscode.TabInputTerminal) return label === titles.game();
  const isPage = input instanceof vscode.TabInputWebview || input instanceof vscode.TabInputCustom;
  return isPage && input.viewType.includes('minesweeper.');
}

/** The game that a restored page says it was showing. */
export function gameIdInState(state: unknown): string | undefined {
  return v.is(v.object({ gameId }), state) ? state.gameId : undefined;
}

/**
 * Opens the window's one tab of a view type, in place of any that there was. After a reload a tab in the background
 * sleeps until it is shown, and only then does the editor hand it over.
 */
export function createTab(
  viewType: string,
  title: string,
  { keepsColumn = false, preserveFocus = false } = {},
): vscode.WebviewPanel {
  const earlier = tabsOf(viewType);
  const viewColumn = (keepsColumn ? earlier.at(0)?.group.viewColumn : undefined) ?? vscode.ViewColumn.Active;
  // With its options from the start, since changing them makes the editor load the page once more.
  const panel = vscode.window.createWebviewPanel(
    viewType,
    title,
    { viewColumn, preserveFocus },
    WEBVIEW_OPTIONS,
  );
  if (earlier.length > 0) void vscode.window.tabGroups.close(earlier, true);
  return panel;
}

export function setTabIcon(panel: vscode.WebviewPanel, extensionUri: vscode.Uri): void {
  panel.iconPath = {
    light: vscode.Uri.joinPath(extensionUri, 'media', 'tab-light.svg'),
    dark: vscode.Uri.joinPath(extensionUri, 'media', 'tab-dark.svg'),
  };
}
