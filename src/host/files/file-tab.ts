import * as vscode from 'vscode';
import { debounce, type Time } from '../../base/time';
import { showFailures } from '../workbench/notifications';
import { isSameFile } from './save-file';

/** Time for the program that is writing the file to finish. */
const SETTLE_MS = 300;

/** Replaces a file's tab by a new one, of the editor `viewType`. */
export function reopen(uri: vscode.Uri, panel: vscode.WebviewPanel, viewType: string): void {
  const options = { viewColumn: panel.viewColumn, preserveFocus: !panel.active, preview: false };
  const tab = vscode.window.tabGroups.all
    .find(({ viewColumn }) => viewColumn === panel.viewColumn)
    ?.tabs.find(({ input }) => input instanceof vscode.TabInputCustom && isSameFile(input.uri, uri));
  const isPinned = tab?.isPinned;
  void showFailures(async () => {
    // Until the old tab has gone, the editor would only reveal it again.
    if (tab) await vscode.window.tabGroups.close(tab, true);
    else panel.dispose();
    await vscode.commands.executeCommand('vscode.openWith', uri, viewType, options);
    if (isPinned) await vscode.commands.executeCommand('workbench.action.pinEditor', uri);
  });
}

/** Calls `listener` once the file has changed and its tab is in sight. A file that is gone stays as it was shown. */
export function whenFileChanges(
  uri: vscode.Uri,
  panel: vscode.WebviewPanel,
  time: Time,
  listener: () => void,
): void {
  const stampOf = (): Thenable<string | undefined> =>
    vscode.workspace.fs.stat(uri).then(
      ({ mtime, size }) => `${mtime} ${size}`,
      () => undefined,
    );
  const shown = stampOf();
  let isClosed = false;
  const check = async (): Promise<void> => {
    const [before, now] = await Promise.all([shown, stampOf()]);
    if (now !== undefined && now !== before && !isClosed && panel.visible) listener();
  };
  const checking = debounce(time, SETTLE_MS, () => void check());
  // A file's own name could be taken for a pattern.
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
  );
  for (const onEvent of [watcher.onDidChange, watcher.onDidCreate])
    onEvent((changed) => isSameFile(changed, uri) && checking.soon());
  panel.onDidChangeViewState(checking.soon);
  panel.onDidDispose(() => {
    isClosed = true;
    checking.dispose();
    watcher.dispose();
  });
}
