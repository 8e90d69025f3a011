import { startThread } from '#thread';
import * as vscode from 'vscode';
import { PROGRESS_AFTER_MS } from '../play/errands';
import { realTime } from '../play/time';
import { WorkerClient } from '../worker/client';
import { readBundle } from './bundles';

/** package.json maps `#thread` to the starter of the host that a bundle is for. */
export function createWorker(extensionUri: vscode.Uri): WorkerClient {
  return new WorkerClient(async (events) => startThread(await readBundle(extensionUri, 'worker.js'), events));
}

/** For work that belongs to no board. If it lasts, a notification shows it and offers to cancel. */
export async function withProgress<T>(title: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const working = work(controller.signal);
  const hideProgress = realTime.after(PROGRESS_AFTER_MS, () => {
    void vscode.window.withProgress(
      { title, location: vscode.ProgressLocation.Notification, cancellable: true },
      (_, token) => {
        token.onCancellationRequested(() => controller.abort(new vscode.CancellationError()));
        return working.catch(() => undefined);
      },
    );
  });
  return working.finally(hideProgress);
}
