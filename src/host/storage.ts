import * as vscode from 'vscode';
import { asPlainText, messageOf } from '../engine/words';
import type { Files } from '../history/files';
import { Keeper } from '../history/keeper';
import type { TableMemory } from '../history/table-keeper';
import { Vault, type FaultyFile } from '../history/vault';
import { randomId } from '../play/record';
import { realTime } from '../play/time';

const REPORTED_KEY = 'reportedFiles';
/** Time for another window to finish writing a file that looked damaged. */
const SECOND_LOOK_MS = 1000;
const FAULTS = {
  damaged: 'is damaged',
  newer: 'comes from a newer version of Minesweeper',
  unreadable: 'cannot be read',
};

async function unlessMissing<T>(operation: Thenable<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

function filesIn(root: vscode.Uri): Files {
  const { fs } = vscode.workspace;
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  return {
    list: async (folder) => (await unlessMissing(fs.readDirectory(at(folder))))?.map(([name]) => name) ?? [],
    read: (path) => unlessMissing(fs.readFile(at(path))),
    write: async (path, bytes) => fs.writeFile(at(path), bytes),
    remove: (path) => unlessMissing(fs.delete(at(path), { recursive: true })),
  };
}

/** Tells of each faulty file once, and of several in one message. */
function faultReporter({
  globalState,
  globalStorageUri,
}: vscode.ExtensionContext): (file: FaultyFile) => void {
  const suspects = new Map<string, FaultyFile>();
  const reported = (): string[] => globalState.get(REPORTED_KEY, []);

  async function report(): Promise<void> {
    const faulty: FaultyFile[] = [];
    for (const file of suspects.values()) if (await file.isStillFaulty()) faulty.push(file);
    suspects.clear();
    if (faulty.length === 0) return;
    void globalState.update(REPORTED_KEY, [...reported(), ...faulty.map(({ path }) => path)]);
    const [{ path, fault }, ...others] = faulty;
    const more = others.length > 0 ? ` (${others.length} more cannot be used either)` : '';
    void vscode.window.showWarningMessage(
      asPlainText(
        `Minesweeper: the stored file ${path} ${FAULTS[fault]}${more}. It is kept as it is in ${globalStorageUri.fsPath}, and your other games are not affected.`,
      ),
    );
  }

  return (file) => {
    if (reported().includes(file.path)) return;
    if (suspects.size === 0) realTime.after(SECOND_LOOK_MS, () => void report());
    suspects.set(file.path, file);
  };
}

export function openStorage(context: vscode.ExtensionContext): Keeper {
  const vault = new Vault(filesIn(context.globalStorageUri), randomId());
  const keeper = new Keeper(vault, realTime);
  vault.foundFault.on(faultReporter(context));
  keeper.queue.failed.on((error) => {
    void vscode.window.showWarningMessage(
      `Minesweeper cannot save your game. You can play on, and saving will be tried again. ${asPlainText(messageOf(error))}`,
    );
  });
  // Leaving and coming back are both good moments to write what is waiting.
  context.subscriptions.push(vscode.window.onDidChangeWindowState(() => void keeper.queue.flush()));
  return keeper;
}

export function tableMemory({ workspaceState, storageUri }: vscode.ExtensionContext): TableMemory {
  // Two browser windows on one folder share its state, but the Node host gives each its own storage folder.
  const key = `table ${storageUri?.path ?? ''}`;
  return {
    recall: () => workspaceState.get(key),
    remember: (tableId) => void workspaceState.update(key, tableId),
  };
}
