import { startThread as startNodeThread } from '#node-thread';
import * as vscode from 'vscode';
import { realTime } from '../base/time';
import { SLOW_JOB_MS } from '../play/pending-jobs';
import { startThread as startWebThread } from '../worker/web-thread';
import { Workers } from '../worker/workers';
import { readBundle } from './pages/bundles';

/** package.json gives `#node-thread` the types of the web's starter, which keeps Node's own out of all other code. */
export function createWorkers(extensionUri: vscode.Uri, areNeeded: () => boolean): Workers {
  const startThread = 'importScripts' in globalThis ? startWebThread : startNodeThread;
  return new Workers(
    async (events) => startThread(await readBundle(extensionUri, 'worker.js'), events),
    areNeeded,
  );
}

/** For work that belongs to no board. If it lasts, a notification shows it and offers to cancel. */
export async function withProgress<T>(title: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const working = work(controller.signal);
  const hideProgress = realTime.after(SLOW_JOB_MS, () => {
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
