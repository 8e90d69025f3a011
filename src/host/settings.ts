import * as vscode from 'vscode';
import type { Size } from '../engine/grid';
import { parseKeys } from '../play/keys';
import type { Deal } from '../play/record';
import {
  describeBadSetting,
  describeRange,
  parseSize,
  SIZE_PARTS,
  wholeNumberIn,
  type SizeSetting,
} from '../play/size-input';
import type { Preferences } from '../protocol';

const SQUARE_SIZES = { min: 12, max: 96 };
const SWITCH_DEFAULTS = { clickToChord: true, questionMarks: false, autoPause: true, noGuess: false };
type Switch = keyof typeof SWITCH_DEFAULTS;

/** Problems with preferences are told once each, since they are read again whenever a page loads. */
const reported = new Set<string>();

function configuration(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration('minesweeper');
}

export function onSettingsChanged(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('minesweeper')) listener();
  });
}

export async function openSettings(query = 'minesweeper.'): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.openSettings', query);
}

export async function showSettingsProblem(problem: string): Promise<void> {
  if (await vscode.window.showErrorMessage(problem, 'Open Settings')) await openSettings();
}

function reportOnce(problem: string): void {
  if (reported.has(problem)) return;
  reported.add(problem);
  void showSettingsProblem(problem);
}

export function isOn(name: Switch): boolean {
  const value = configuration().get(name);
  if (typeof value === 'boolean') return value;
  reportOnce(describeBadSetting(name, value, 'true or false'));
  return SWITCH_DEFAULTS[name];
}

export function readSize(): SizeSetting {
  return parseSize((part) => configuration().get(part));
}

/** The settings' rules for a game of the given size. */
export function dealFor(size: Size): Deal {
  const firstClick = configuration().get('firstClick');
  if (firstClick !== 'opening' && firstClick !== 'safe') {
    reportOnce(describeBadSetting('firstClick', firstClick, '"opening" or "safe"'));
  }
  return { size, firstClick: firstClick === 'safe' ? 'safe' : 'opening', noGuess: isOn('noGuess') };
}

export function readPreferences(): Preferences {
  const { keys, problems } = parseKeys(configuration().get('keys'));
  const value = configuration().get('squareSize');
  const squareSize = value === 0 || value === '0' ? 0 : wholeNumberIn(value, SQUARE_SIZES);
  if (squareSize === undefined) {
    problems.push(describeBadSetting('squareSize', value, `0 or ${describeRange(SQUARE_SIZES)}`));
  }
  problems.forEach(reportOnce);
  return { clickToChord: isOn('clickToChord'), squareSize: squareSize ?? 0, keys };
}

export async function writeNoGuess(noGuess: boolean): Promise<void> {
  await writeTogether({ noGuess });
}

export async function writeSize(size: Size): Promise<void> {
  await writeTogether(Object.fromEntries(SIZE_PARTS.map((part) => [part, size[part]])));
}

/** Writes to the workspace if it sets any of the values, since they would hide the user's own. */
async function writeTogether(values: Record<string, unknown>): Promise<void> {
  const inWorkspace = Object.keys(values).some(
    (name) => configuration().inspect(name)?.workspaceValue !== undefined,
  );
  const target = inWorkspace ? vscode.ConfigurationTarget.Workspace : vscode.ConfigurationTarget.Global;
  for (const [name, value] of Object.entries(values)) await configuration().update(name, value, target);
}
