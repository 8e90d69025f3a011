import * as vscode from 'vscode';
import type { Archive } from '../history/archive';
import type { TableKeeper } from '../history/table-keeper';
import type { Table } from '../play/table';
import type { Stage } from './stage';

/**
 * Keeps commands out of the palette when they cannot act. Nothing runs before the first command,
 * so the keys about stored games are negative: those commands show until we know better.
 */
export function maintainContextKeys(
  stage: Stage,
  table: Table,
  tableKeeper: TableKeeper,
  archive: Archive,
): vscode.Disposable {
  const values = new Map<string, unknown>();
  const set = (key: string, value: unknown): void => {
    if (values.get(key) === value) return;
    values.set(key, value);
    void vscode.commands.executeCommand('setContext', `minesweeper.${key}`, value);
  };
  const updateGame = (): void => {
    const { game } = stage;
    set('status', stage.shown?.snapshot.status);
    set('hasBoard', stage.reviewed !== undefined || game?.hasLayout === true);
    set('hasReplay', stage.reviewed !== undefined || game?.isOver === true);
    set('paused', game?.snapshot.pause === 'player');
    set('nothingToResume', !table.aside && !tableKeeper.hasOtherGames);
  };
  const updateRecords = (): void => {
    archive.isEmpty().then(
      (empty) => set('noRecords', empty),
      () => set('noRecords', false),
    );
  };

  updateRecords();
  return vscode.Disposable.from(
    stage.changed.on(updateGame),
    tableKeeper.restored.on(updateGame),
    archive.changed.on(updateRecords),
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused) updateRecords();
    }),
  );
}
