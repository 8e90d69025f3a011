import * as v from 'valibot';
import * as vscode from 'vscode';
import { gameId } from '../../storage/fields';

export const WEBVIEW_OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

/** The tabs of one of our view types, including those that are asleep or have lost their host. */
export function tabsOf(viewType: string): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType));
}

/**
 * Opens the window's one tab of a view type, in place of any that there was. After a reload a tab in the background
 * sleeps until it is shown, and the editor gives no way to wake it.
 */
export function openTab(
  viewType: string,
  title: string,
  place = { viewColumn: vscode.ViewColumn.Active, preserveFocus: false },
): vscode.WebviewPanel {
  const earlier = tabsOf(viewType);
  // With its options from the start, since changing them makes the editor load the page once more.
  const panel = vscode.window.createWebviewPanel(viewType, title, place, WEBVIEW_OPTIONS);
  if (earlier.length > 0) void vscode.window.tabGroups.close(earlier, true);
  return panel;
}

export function setTabIcon(panel: vscode.WebviewPanel, extensionUri: vscode.Uri): void {
  panel.iconPath = {
    light: vscode.Uri.joinPath(extensionUri, 'media', 'tab-light.svg'),
    dark: vscode.Uri.joinPath(extensionUri, 'media', 'tab-dark.svg'),
  };
}

/** The game that a restored page says it was showing. */
export function gameIdIn(state: unknown): string | undefined {
  return v.is(v.object({ gameId }), state) ? state.gameId : undefined;
}
