import * as vscode from 'vscode';
import { replaceFile } from '../../storage/replace-file';
import { fileText } from '../../text/editor';
import { filesIn } from '../storage/folder-files';
import { confirmQuietly, Refusal } from '../workbench/notifications';

function inWorkspace(path: string): vscode.Uri | undefined {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  return folder && vscode.Uri.joinPath(folder, path);
}

/** With no folder open, the editor chooses where its dialog starts. It takes no name without a folder. */
export function askWhereToSave(
  name: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  return vscode.window.showSaveDialog({ defaultUri: inWorkspace(name), filters });
}

/** A command's argument as a place: a Uri, an address, or a path that may be relative to the workspace. */
export function uriIn(argument: unknown): vscode.Uri | undefined {
  if (argument instanceof vscode.Uri) return argument;
  if (typeof argument !== 'string' || argument === '') return undefined;
  if (/^[a-z][\w+.-]+:\//i.test(argument)) return vscode.Uri.parse(argument);
  const uri = /^([a-z]:)?[\\/]/i.test(argument) ? vscode.Uri.file(argument) : inWorkspace(argument);
  if (!uri) throw new Refusal(fileText.noFolderForPath(argument));
  return uri;
}

/** A drive's letter comes in either case, and only `toString` evens that out. */
export function isSameFile(a: vscode.Uri, b: vscode.Uri): boolean {
  return a.toString() === b.toString();
}

export function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function writeWhole(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  return replaceFile(filesIn(vscode.Uri.joinPath(uri, '..')), fileNameOf(uri), bytes);
}

export async function saveFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  await writeWhole(uri, bytes);
  confirmQuietly(fileText.saved());
}
