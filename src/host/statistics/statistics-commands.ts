import * as vscode from 'vscode';
import type { Library } from '../../play/library';
import { toCsv } from '../../records/csv';
import type { Score } from '../../records/score';
import { clearingText, refusals } from '../../text/editor';
import { askWhereToSave, saveFile } from '../files/save-file';
import { Refusal } from '../workbench/notifications';

async function recordsOrRefusal(library: Library): Promise<Score[]> {
  const records = await library.records();
  if (records.length === 0) throw new Refusal(refusals.noRecords());
  return records;
}

export async function exportStatistics(library: Library): Promise<void> {
  const records = await recordsOrRefusal(library);
  const uri = await askWhereToSave('minesweeper-statistics.csv', { CSV: ['csv'] });
  if (uri) await saveFile(uri, new TextEncoder().encode(toCsv(records)));
}

export async function clearStatistics(library: Library): Promise<void> {
  const records = await recordsOrRefusal(library);
  const options = { modal: true, detail: clearingText.detail(records.length) };
  if (!(await vscode.window.showWarningMessage(clearingText.question(), options, clearingText.confirm())))
    return;
  await vscode.window.withProgress(
    { title: clearingText.progress(), location: vscode.ProgressLocation.Notification },
    (progress) => {
      let shownPercent = 0;
      return library.clear((share) => {
        const percent = Math.floor(100 * share);
        if (percent > shownPercent)
          progress.report({ increment: percent - shownPercent, message: `${percent}%` });
        shownPercent = percent;
      });
    },
  );
}
