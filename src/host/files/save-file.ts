import * as vscode from 'vscode';
import { fileText } from '../../text/editor';
import { confirmQuietly } from '../workbench/notifications';

/** Asks where to save, suggesting `name` in the workspace's folder. */
export function askWhereToSave(
  name: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  return vscode.window.showSaveDialog({ defaultUri: folder && vscode.Uri.joinPath(folder, name), filters });
}

export function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export async function saveFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  await vscode.workspace.fs.writeFile(uri, bytes);
  confirmQuietly(fileText.saved());
}
