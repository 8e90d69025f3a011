import * as vscode from 'vscode';
import { fileText } from '../../text/editor';
import { confirmQuietly } from '../workbench/notifications';

/** The workspace's folder. Without one it is the home folder, where the editor keeps its own hidden one. */
function defaultFolder(): vscode.Uri {
  const home = vscode.extensions.all
    .filter(({ extensionUri }) => extensionUri.scheme === 'file')
    .map(({ extensionUri }) => /^(.+?)\/\./.exec(extensionUri.path)?.[1])
    .find(Boolean);
  return vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(home ?? '/');
}

export function askWhereToSave(
  name: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  return vscode.window.showSaveDialog({ defaultUri: vscode.Uri.joinPath(defaultFolder(), name), filters });
}

/** A command's argument as a place: a Uri, an address, or a path that may be relative to the workspace. */
export function uriIn(argument: unknown): vscode.Uri | undefined {
  if (argument instanceof vscode.Uri) return argument;
  if (typeof argument !== 'string' || argument === '') return undefined;
  if (/^[a-z][\w+.-]+:\//i.test(argument)) return vscode.Uri.parse(argument);
  return /^([a-z]:)?[\\/]/i.test(argument)
    ? vscode.Uri.file(argument)
    : vscode.Uri.joinPath(defaultFolder(), argument);
}

export function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export async function saveFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  await vscode.workspace.fs.writeFile(uri, bytes);
  confirmQuietly(fileText.saved());
}
