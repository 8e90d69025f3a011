import * as vscode from 'vscode';
import { CodedError } from '../../base/coded-error';
import { localDay } from '../../engine/days';
import { backUp, restore } from '../../play/backup';
import { MOST_BACKUP_MEGABYTES, type BackupProblem } from '../../storage/backup-file';
import { backupText } from '../../text/transfer';
import { askWhereToSave, saveFile, uriIn } from '../files/save-file';
import type { Services } from '../services';
import { inform, withShareDone } from '../workbench/notifications';

const ENDING = 'msbackup';

/** Both commands take a path or a Uri in place of their dialog. */
export async function backUpToFile(services: Services, argument: unknown): Promise<void> {
  const name = `minesweeper-${localDay(services.time.date())}.${ENDING}`;
  const uri = uriIn(argument) ?? (await askWhereToSave(name, { [backupText.files()]: [ENDING] }));
  if (uri)
    await saveFile(
      uri,
      await withShareDone(backupText.writing(), {}, (onShare) => backUp(services, onShare)),
    );
}

export async function restoreFromFile(services: Services, argument: unknown): Promise<void> {
  const options = { filters: { [backupText.files()]: [ENDING] }, openLabel: backupText.confirm() };
  const uri = uriIn(argument) ?? (await vscode.window.showOpenDialog(options))?.[0];
  if (!uri) return;
  if ((await vscode.workspace.fs.stat(uri)).size > MOST_BACKUP_MEGABYTES * 2 ** 20)
    throw new CodedError<BackupProblem>({ code: 'backup-too-large' });
  const bytes = await vscode.workspace.fs.readFile(uri);
  const { added, known } = await withShareDone(backupText.restoring(), {}, (onShare) =>
    restore(services, bytes, onShare),
  );
  void inform(backupText.summary(added, known));
}
