import * as vscode from 'vscode';
import { messageOf } from '../engine/words';

/** A notification turns "[text](address)" into a link, which text from a file must never become. */
export function asPlainText(text: string): string {
  return text.replaceAll('](', '] (');
}

/** Runs what the player asked for, and tells them the cause if it fails. */
export async function showFailures(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (error instanceof vscode.CancellationError) return;
    void vscode.window.showErrorMessage(`Minesweeper: ${asPlainText(messageOf(error))}`);
  }
}
