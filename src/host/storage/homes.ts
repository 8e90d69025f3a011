// Where the games live. The editor deletes an extension's own storage folder when it is uninstalled, so they live beside it.
import * as vscode from 'vscode';
import type { FormerHome } from '../../library/migration';
import type { Homes } from '../../library/storage';
import { filesOnDemand } from '../../storage/files';
import { troubleText } from '../../text/editor';
import { warn } from '../workbench/notifications';
import { filesIn } from './folder-files';

/** An extension's id has a dot, so this is no extension's folder. */
export const HOME = 'coffee-break-minesweeper';
/** The id of a package that was built and installed by hand. */
export const LOCAL_BUILD_ID = 'unpublished.minesweeper';
const REFUSAL_TOLD_KEY = 'hasToldOfRefusedHome';

function canMake(folder: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.createDirectory(folder).then(
    () => true,
    () => false,
  );
}

/** If neither folder can be made, the disk is at fault and not the host, and the first save says so. */
async function chooseHome({ globalStorageUri, globalState }: vscode.ExtensionContext): Promise<vscode.Uri> {
  const [beside, within] = [
    vscode.Uri.joinPath(globalStorageUri, '..', HOME),
    vscode.Uri.joinPath(globalStorageUri, HOME),
  ];
  if ((await canMake(beside)) || !(await canMake(within))) return beside;
  if (!globalState.get(REFUSAL_TOLD_KEY)) void warn(troubleText.homeRefused(beside.fsPath));
  void globalState.update(REFUSAL_TOLD_KEY, true);
  return within;
}

async function formerHomes(
  { globalStorageUri }: vscode.ExtensionContext,
  home: vscode.Uri,
): Promise<FormerHome[]> {
  const folders = [globalStorageUri, vscode.Uri.joinPath(globalStorageUri, '..', LOCAL_BUILD_ID)];
  const homes: FormerHome[] = [];
  for (const folder of new Map(folders.map((uri) => [uri.toString(), uri])).values()) {
    const [files, within] = [filesIn(folder), vscode.Uri.joinPath(folder, HOME)];
    // A host that refuses the home refuses another extension's folder too.
    const names = await files.list('').catch((): string[] => []);
    if (names.some((name) => name !== HOME)) homes.push({ files, hasOldFormats: true });
    if (names.includes(HOME) && within.toString() !== home.toString())
      homes.push({ files: filesIn(within), hasOldFormats: false });
  }
  return homes;
}

/** It touches no file until it is used. */
export function homesOf(context: vscode.ExtensionContext): Homes {
  let chosen: Promise<vscode.Uri> | undefined;
  const home = (): Promise<vscode.Uri> => (chosen ??= chooseHome(context));
  return {
    files: filesOnDemand(async () => filesIn(await home())),
    findFormer: async () => formerHomes(context, await home()),
  };
}
