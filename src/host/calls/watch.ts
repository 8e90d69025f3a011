import * as vscode from 'vscode';
import { PAGE_LOAD_MS } from '../../storage/write-queue';
import type { Services } from '../services';
import { watchSignal } from './agent-signal';
import { TerminalWatch } from './terminal-watch';

function startWatching(services: Services, signalFile: vscode.Uri): vscode.Disposable {
  const terminals = new TerminalWatch(services);
  let signal: Promise<vscode.Disposable | undefined> | undefined;
  // After the first board has loaded. If the folder cannot be made, Copy Agent Signal says so.
  const cancel = services.time.after(PAGE_LOAD_MS, () => {
    signal = watchSignal(services, signalFile, terminals).catch(() => undefined);
  });
  return new vscode.Disposable(() => {
    cancel();
    terminals.dispose();
    void signal?.then((watcher) => void watcher?.dispose());
    services.calls.clear();
  });
}

/** Watches the terminals and the agents' signal, for as long as `announceTasks` is on. */
export function watchForCalls(services: Services, signalFile: vscode.Uri): vscode.Disposable {
  let watching: vscode.Disposable | undefined;
  const follow = (isOn: boolean): void => {
    if (!isOn) watching?.dispose();
    watching = isOn ? (watching ?? startWatching(services, signalFile)) : undefined;
  };
  const followSetting = (): void => follow(services.settings.isOn('announceTasks'));
  followSetting();
  return vscode.Disposable.from(services.settings.changed.on(followSetting), {
    dispose: () => follow(false),
  });
}
