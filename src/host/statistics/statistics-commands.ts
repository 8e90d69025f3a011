import * as vscode from 'vscode';
import type { Library } from '../../play/library';
import { toCsv } from '../../records/csv';
import type { Score } from '../../records/score';
import { clearingText, refusals } from '../../text/editor';
import { askWhereToSave, saveFile } from '../files/save-file';
import { PRACTICE_VIEW_TYPE } from '../game/practice-tab';
import { tabsOf } from '../pages/tabs';
import type { Services } from '../services';
import { Refusal, withShareDone } from '../workbench/notifications';

async function recordsOrRefusal(library: Library, except: string[] = []): Promise<Score[]> {
  const records = (await library.records()).filter(({ id }) => !except.includes(id));
  if (records.length === 0) throw new Refusal(refusals.noRecords());
  return records;
}

export async function exportStatistics(library: Library): Promise<void> {
  const records = await recordsOrRefusal(library);
  const uri = await askWhereToSave('minesweeper-statistics.csv', { CSV: ['csv'] });
  if (uri) await saveFile(uri, new TextEncoder().encode(toCsv(records)));
}

/** After a reload a tab in the background sleeps, and has not yet opened its game. */
async function gamesOfSleepingTabs({ library, session }: Services): Promise<string[]> {
  const games = await library.all();
  const files = vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) => (input instanceof vscode.TabInputCustom ? [input.uri.toString()] : []));
  const currentId = await session.currentId();
  return [
    games.find(({ id }) => id === currentId),
    tabsOf(PRACTICE_VIEW_TYPE).length > 0 ? games.findLast(({ origin }) => origin === 'practice') : undefined,
    ...files.map((address) => games.findLast(({ file }) => file === address)),
  ].flatMap((game) => (game?.result === 'unfinished' ? [game.id] : []));
}

export async function clearStatistics(services: Services): Promise<void> {
  const { library } = services;
  const spared = await gamesOfSleepingTabs(services);
  const records = await recordsOrRefusal(library, spared);
  const options = { modal: true, detail: clearingText.detail(records.length) };
  if (!(await vscode.window.showWarningMessage(clearingText.question(), options, clearingText.confirm())))
    return;
  await withShareDone(clearingText.progress(), {}, (onShare) => library.clear(onShare, spared));
}
