import type { Library } from '../../library/library';
import { toCsv } from '../../records/csv';
import { clearingText, refusals } from '../../text/editor';
import { askWhereToSave, saveFile } from '../files/save-file';
import { confirm, Refusal, withShareDone } from '../workbench/notifications';

export async function exportStatistics(library: Library): Promise<void> {
  const records = await library.records();
  if (records.length === 0) throw new Refusal(refusals.noRecords());
  const uri = await askWhereToSave('minesweeper-statistics.csv', { CSV: ['csv'] });
  if (uri) await saveFile(uri, new TextEncoder().encode(await toCsv(records)));
}

/** Only the games that the question has counted go. One that ends meanwhile, in any window, stays. */
export async function clearStatistics(library: Library): Promise<void> {
  const games = await library.finished();
  if (games.length === 0) throw new Refusal(refusals.nothingToClear());
  if (await confirm(clearingText.question(), clearingText.detail(games.length), clearingText.confirm()))
    await withShareDone(clearingText.progress(), {}, (onShare) => library.remove(games, onShare));
}
