import * as vscode from 'vscode';

/** The editor's event also fires when the user merely goes idle, about a minute after their last input. */
export function onWindowFocused(listener: () => void): vscode.Disposable {
  return vscode.window.onDidChangeWindowState(({ focused, active }) => {
    if (focused && active) listener();
  });
}

/** The palette and a menu give the focus back before they run a command, but the news of that can come this much later. */
export const FOCUS_REPORT_MS = 250;
