import * as vscode from 'vscode';
import { ARCHIVE_EXTENSIONS, checkFileLimits, extensionOf } from '../../formats/file-limits';
import { disown } from '../../library/claims';
import { dateOfImport, Importer, type ReplaySource } from '../../library/importer';
import { fileText } from '../../text/editor';
import { claimText, countGames, importText } from '../../text/transfer';
import { paragraphOf } from '../../text/units';
import { fileNameOf, uriIn } from '../files/save-file';
import type { Services } from '../services';
import {
  confirmQuietly,
  inform,
  Refusal,
  showFailures,
  showReport,
  withShareDone,
} from '../workbench/notifications';
import { askWhoseGames, claimNames } from './claim-names';

/** `.mvr` and archives cannot be read, but the report should say so. */
const EXTENSIONS = [
  'avf',
  'rmv',
  'evf',
  'evfs',
  'mvf',
  'rawvf',
  'txt',
  'msreplay',
  'mvr',
  ...ARCHIVE_EXTENSIONS,
];

/** Only macOS has a dialog that takes both files and folders. */
async function askForPlaces(): Promise<vscode.Uri[] | undefined> {
  const kind = await vscode.window.showQuickPick([importText.files(), importText.folder()], {
    title: importText.title(),
    ignoreFocusOut: true,
  });
  if (!kind) return undefined;
  const canSelectFiles = kind === importText.files();
  const filters = canSelectFiles ? { [fileText.replayFiles()]: EXTENSIONS } : undefined;
  return vscode.window.showOpenDialog({
    canSelectFiles,
    canSelectFolders: !canSelectFiles,
    canSelectMany: true,
    filters,
    openLabel: importText.confirm(),
  });
}

function sourceOf(uri: vscode.Uri, mayBeAnything = false): ReplaySource {
  return {
    path: vscode.workspace.asRelativePath(uri),
    mayBeAnything,
    read: async () => {
      const { size, mtime } = await vscode.workspace.fs.stat(uri);
      checkFileLimits(uri.path, size);
      return { name: fileNameOf(uri), bytes: await vscode.workspace.fs.readFile(uri), modifiedAt: mtime };
    },
  };
}

/** A place that cannot be listed is taken for a file, and reading it then names the cause. */
async function sourcesAt(uri: vscode.Uri, signal: AbortSignal): Promise<ReplaySource[]> {
  const entries = await vscode.workspace.fs.readDirectory(uri).then(undefined, () => undefined);
  if (!entries) return [sourceOf(uri)];
  const sources: ReplaySource[][] = [];
  for (const [name, type] of signal.aborted ? [] : entries) {
    const child = vscode.Uri.joinPath(uri, name);
    // A link to a folder has another type, and is not followed: it may lead in a circle.
    if (type === vscode.FileType.Directory) sources.push(await sourcesAt(child, signal));
    else if (name.includes('.') && EXTENSIONS.includes(extensionOf(name)))
      sources.push([sourceOf(child, extensionOf(name) === 'txt')]);
  }
  return sources.flat();
}

async function askAndReport(
  services: Services,
  { id, addedIds, knownCount, failures, hasNewGames }: Importer,
  wasCancelled: boolean,
): Promise<void> {
  const { removed, stillUnclaimed } = await askWhoseGames(services);
  const addedCount = addedIds.size - removed.filter((game) => addedIds.has(game.id)).length;
  const summary = paragraphOf(
    importText.summary(addedCount, knownCount, failures.length),
    removed.length > 0 && importText.others(removed.length),
    stillUnclaimed > 0 && claimText.waiting(stillUnclaimed),
    wasCancelled && importText.cancelled(),
  );
  if (failures.length > 0)
    showReport([summary, ...failures.map(({ path, cause }) => importText.failure(path, cause))]);
  const buttons = [
    stillUnclaimed > 0 && claimText.claim(),
    hasNewGames && addedCount > 0 && importText.takeBack(),
  ];
  void inform(summary, ...buttons.filter((button) => button !== false)).then((pressed) =>
    showFailures(
      () => pressed && (pressed === claimText.claim() ? claimNames(services) : takeBack(services, id)),
    ),
  );
}

/** `argument` is a path or a Uri, or a list of them. Without one, the player is asked. */
export async function importReplays(services: Services, argument: unknown): Promise<void> {
  const given = [argument].flat().flatMap((each) => uriIn(each) ?? []);
  const places = given.length > 0 ? given : await askForPlaces();
  if (!places) return;
  const locale = {
    codePage: services.settings.codePageIn(vscode.env.language),
    timeZone: await services.timeZone.get(),
  };
  const importer = new Importer(services, services.time.date());
  const wasCancelled = await withShareDone(
    importText.progress(),
    { cancellable: true },
    async (onShare, signal) => {
      const sources = (await Promise.all(places.map((place) => sourcesAt(place, signal)))).flat();
      let done = 0;
      await services.keepingWorkers(() =>
        importer.run(sources, locale, signal, () => onShare(++done / sources.length)),
      );
      return signal.aborted;
    },
  );
  if (importer.hasFoundNothing && !wasCancelled) throw new Refusal(importText.noFiles());
  await askAndReport(services, importer, wasCancelled);
}

async function takeBack(services: Services, id: string): Promise<void> {
  await disown(
    services,
    (await services.library.all()).filter(({ importId }) => importId === id),
  );
  confirmQuietly(importText.tookBack());
}

export async function takeBackImport(services: Services): Promise<void> {
  const counts = new Map<string, number>();
  for (const { importId } of await services.library.all())
    if (importId) counts.set(importId, (counts.get(importId) ?? 0) + 1);
  if (counts.size === 0) throw new Refusal(importText.noImports());
  const timeZone = await services.timeZone.get();
  const choice = await vscode.window.showQuickPick(
    [...counts]
      .sort(([a], [b]) => dateOfImport(b) - dateOfImport(a))
      .map(([id, count]) => ({
        id,
        label: importText.describe(dateOfImport(id), timeZone),
        description: countGames(count),
      })),
    { title: importText.takeBackTitle(), ignoreFocusOut: true },
  );
  if (choice) await takeBack(services, choice.id);
}
