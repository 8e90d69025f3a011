// What a published build does about a package of this extension that was built and installed by hand.
import * as vscode from 'vscode';
import { realTime } from '../../base/time';
import { createStorage } from '../../library/storage';
import { localBuildText } from '../../text/transfer';
import { warn } from '../workbench/notifications';
import { homesOf, LOCAL_BUILD_ID } from './homes';
import { reportOn } from './reports';

/** The two would register the same commands and views, and the second to start would fail. */
export function isLocalBuildInTheWay({ extension }: vscode.ExtensionContext): boolean {
  return extension.id !== LOCAL_BUILD_ID && vscode.extensions.getExtension(LOCAL_BUILD_ID) !== undefined;
}

/** An old local build has its games in a folder that goes with it, so they are moved at once and at the last moment. */
export async function offerToRemoveLocalBuild(context: vscode.ExtensionContext): Promise<void> {
  const migrate = async (): Promise<boolean> => {
    const storage = createStorage(homesOf(context), realTime);
    reportOn(storage, context.globalState);
    return (await storage.migration.run()).error === undefined;
  };
  if (!(await migrate()) || !(await warn(localBuildText.bothInstalled(), localBuildText.remove()))) return;
  if (!(await migrate())) return;
  await vscode.commands.executeCommand('workbench.extensions.uninstallExtension', LOCAL_BUILD_ID);
  await vscode.commands.executeCommand('workbench.action.reloadWindow');
}
