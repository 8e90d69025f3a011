import * as vscode from 'vscode';
import type { Size } from '../../engine/grid';
import { levelOf, LEVELS } from '../../engine/levels';
import { allowedRange, nearestIn, SIZE_PARTS, sizeOrDefault, wholeNumberIn } from '../../settings/size';
import { difficultyText } from '../../text/editor';
import { askForSizePart, refuseSizePart } from '../../text/settings';
import { describeSize, shortLevelName } from '../../text/units';
import { isOn, readSize, writeNoGuess, writeSize } from '../settings';

interface Choice extends vscode.QuickPickItem {
  apply?(): Promise<boolean>;
}

/** Asks for a level and writes it to the settings. Returns false if the player cancels. */
export async function chooseDifficulty(): Promise<boolean> {
  const current = sizeOrDefault(readSize());
  const currentLevel = levelOf(current);
  const noGuess = isOn('noGuess');
  const choices: Choice[] = [
    ...LEVELS.map((level) => ({
      label: shortLevelName(level.id),
      description: level === currentLevel ? difficultyText.currentSize(level) : describeSize(level),
      apply: () => useSize(level),
    })),
    {
      label: difficultyText.custom(),
      description: currentLevel ? undefined : difficultyText.currentSize(current),
      apply: async () => useSize(await askForSize(current)),
    },
    { label: difficultyText.mode(), kind: vscode.QuickPickItemKind.Separator },
    {
      ...difficultyText.switchMode(noGuess),
      apply: () => writeNoGuess(!noGuess).then(() => true),
    },
  ];
  const choice = await vscode.window.showQuickPick(choices, {
    title: difficultyText.title(),
    placeHolder: difficultyText.placeholder(),
    matchOnDescription: true,
  });
  return choice?.apply?.() ?? false;
}

async function useSize(size: Size | undefined): Promise<boolean> {
  if (size) await writeSize(size);
  return size !== undefined;
}

async function askForSize(current: Size): Promise<Size | undefined> {
  const size = { ...current };
  for (const [step, part] of SIZE_PARTS.entries()) {
    const range = allowedRange(part, size);
    const answer = await vscode.window.showInputBox({
      title: difficultyText.customStep(step + 1, SIZE_PARTS.length),
      prompt: askForSizePart(part, range),
      value: String(nearestIn(current[part], range)),
      validateInput: (text) =>
        wholeNumberIn(text, range) === undefined ? refuseSizePart(part, range) : undefined,
    });
    const value = wholeNumberIn(answer, range);
    if (value === undefined) return undefined;
    size[part] = value;
  }
  return size;
}
