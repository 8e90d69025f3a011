import * as vscode from 'vscode';
import type { Archive } from '../history/archive';
import type { TableKeeper } from '../history/table-keeper';
import { PAGE_LOAD_MS } from '../history/write-queue';
import { realTime } from '../play/time';
import type { Stage } from './stage';

/** Keeps commands out of the palette until they are known to be able to act. */
export function maintainContextKeys(
  stage: Stage,
  tableKeeper: TableKeeper,
  archive: Archive,
): vscode.Disposable {
  const values = new Map<string, string | boolean>();
  const set = (key: string, value: string | boolean): void => {
    // A key that was never set reads as false, which spares the workbench a message.
    if ((values.get(key) ?? false) === value) return;
    values.set(key, value);
    void vscode.commands.executeCommand('setContext', `minesweeper.${key}`, value);
  };
  const updateGame = (): void => {
    const { game } = stage;
    set('status', stage.shown?.status ?? false);
    set('hasBoard', stage.reviewed !== undefined || game?.hasLayout === true);
    set('hasReplay', stage.reviewed !== undefined || game?.isOver === true);
    set('paused', game?.pause === 'player');
    set('canResume', tableKeeper.canResume);
  };
  const updateRecords = (): void => {
    archive.isEmpty().then(
      (empty) => set('hasRecords', !empty),
      () => undefined,
    );
  };
  const lookAtStorage = (): void => {
    updateRecords();
    void tableKeeper.survey();
  };

  return vscode.Disposable.from(
    { dispose: realTime.after(PAGE_LOAD_MS, lookAtStorage) },
    stage.changed.on(updateGame),
    tableKeeper.surveyed.on(updateGame),
    archive.changed.on(updateRecords),
    // Another window may have finished a game, or cleared the records.
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (!focused) return;
      if (tableKeeper.canResume) lookAtStorage();
      else updateRecords();
    }),
  );
}
