import * as vscode from 'vscode';
import { asPlainText, messageOf } from '../engine/words';

/** Runs what the player asked for, and tells them the cause if it fails. */
export async function showFailures(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (error instanceof vscode.CancellationError) return;
    void vscode.window.showErrorMessage(`Minesweeper: ${asPlainText(messageOf(error))}`);
  }
}
