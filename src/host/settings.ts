// Reads and writes the editor's settings.
import * as vscode from 'vscode';
import { Settings } from '../settings/settings';
import { troubleText } from '../text/editor';
import { describeSettingProblem } from '../text/settings';
import { showError } from './workbench/notifications';

function configuration(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration('minesweeper');
}

export function connectSettings({ subscriptions }: vscode.ExtensionContext): Settings {
  // The editor copies all settings for each reading, which takes longer than the move that needs one.
  let lastRead: vscode.WorkspaceConfiguration | undefined;
  const settings = new Settings((name) => (lastRead ??= configuration()).get(name));
  settings.foundProblem.on((problem) => {
    void showError(describeSettingProblem(problem), troubleText.openSettings()).then(
      (pressed) => pressed && vscode.commands.executeCommand('minesweeper.openSettings'),
    );
  });
  subscriptions.push(
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('minesweeper')) return;
      lastRead = undefined;
      settings.changed.fire();
    }),
  );
  return settings;
}

export async function openSettings(query: string): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.openSettings', query);
}

/** Writes to the workspace if it sets any of the values, since they would hide the user's own. */
export async function writeSettings(values: object): Promise<void> {
  const inWorkspace = Object.keys(values).some(
    (name) => configuration().inspect(name)?.workspaceValue !== undefined,
  );
  const target = inWorkspace ? vscode.ConfigurationTarget.Workspace : vscode.ConfigurationTarget.Global;
  for (const [name, value] of Object.entries(values)) await configuration().update(name, value, target);
}
