import * as vscode from 'vscode';
import type { Size } from '../engine/grid';
import { levelOf, LEVELS } from '../engine/levels';
import { describeSize } from '../engine/words';
import {
  allowedRange,
  describeRange,
  nearestIn,
  SIZE_PARTS,
  sizeOrDefault,
  wholeNumberIn,
} from '../play/size-input';
import { isOn, readSize, writeNoGuess, writeSize } from './settings';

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
      // The description gives the size, which some names have too.
      label: level.name.split(' ')[0],
      description: describeSize(level) + (level === currentLevel ? ' (current)' : ''),
      apply: () => useSize(level),
    })),
    {
      label: 'Custom…',
      description: currentLevel ? undefined : `${describeSize(current)} (current)`,
      apply: async () => useSize(await askForSize(current)),
    },
    { label: 'Mode', kind: vscode.QuickPickItemKind.Separator },
    {
      label: noGuess ? 'Turn No-Guess Boards Off' : 'Turn No-Guess Boards On',
      description: noGuess ? 'Classic boards, which may force a guess' : 'Boards that logic alone can clear',
      apply: () => writeNoGuess(!noGuess).then(() => true),
    },
  ];
  const choice = await vscode.window.showQuickPick(choices, {
    title: 'Minesweeper: Choose Difficulty',
    placeHolder: 'Rows × columns, and mines',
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
      title: `Custom Board (${step + 1}/${SIZE_PARTS.length})`,
      prompt: `How many ${part}? ${range.min} to ${range.max}.`,
      value: String(nearestIn(current[part], range)),
      validateInput: (text) =>
        wholeNumberIn(text, range) === undefined ? `The ${part} must be ${describeRange(range)}.` : undefined,
    });
    const value = wholeNumberIn(answer, range);
    if (value === undefined) return undefined;
    size[part] = value;
  }
  return size;
}
