import * as vscode from 'vscode';
import type { Size } from '../../engine/grid';
import { levelOf, LEVELS } from '../../engine/levels';
import { GUESS_RULES, LOGIC_LEVELS, type GuessRule, type Logic } from '../../engine/mode';
import { allowedRange, nearestIn, SIZE_PARTS, sizeOrDefault, wholeNumberIn } from '../../settings/size';
import { difficultyText } from '../../text/editor';
import { describeGuessRule, describeLogic, guessRuleName, logicName } from '../../text/modes';
import { askForSizePart, refuseSizePart } from '../../text/settings';
import { describeSize, shortLevelName } from '../../text/units';
import { readMode, readSize, writeMode, writeSize } from '../settings';

interface Choice extends vscode.QuickPickItem {
  apply?(): Promise<boolean>;
}

/** Asks for a level and writes it to the settings. Returns false if the player cancels. */
export async function chooseDifficulty(): Promise<boolean> {
  const current = sizeOrDefault(readSize());
  const currentLevel = levelOf(current);
  const { noGuess, logic, guesses } = readMode();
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
      apply: () => useMode({ noGuess: !noGuess }),
    },
    { label: difficultyText.logic(), description: logicName(logic), apply: () => chooseLogic(logic) },
    {
      label: difficultyText.guesses(),
      description: guessRuleName(guesses),
      apply: () => chooseGuessRule(guesses),
    },
  ];
  return pick(choices);
}

function chooseLogic(current: Logic | undefined): Promise<boolean> {
  const choices = [undefined, ...LOGIC_LEVELS].map((logic) => ({
    label: logicName(logic),
    description: logic === current ? difficultyText.current(describeLogic(logic)) : describeLogic(logic),
    apply: () => useMode(logic ? { logic, noGuess: true } : { logic: 'any' }),
  }));
  return pick(choices, difficultyText.logicPlaceholder());
}

function chooseGuessRule(current: GuessRule | undefined): Promise<boolean> {
  const choices = [undefined, ...GUESS_RULES].map((guesses) => ({
    label: guessRuleName(guesses),
    description:
      guesses === current ? difficultyText.current(describeGuessRule(guesses)) : describeGuessRule(guesses),
    apply: () => useMode({ guesses: guesses ?? 'luck' }),
  }));
  return pick(choices);
}

async function pick(choices: Choice[], placeHolder = difficultyText.placeholder()): Promise<boolean> {
  const choice = await vscode.window.showQuickPick(choices, {
    title: difficultyText.title(),
    placeHolder,
    matchOnDescription: true,
  });
  return choice?.apply?.() ?? false;
}

async function useMode(values: Parameters<typeof writeMode>[0]): Promise<boolean> {
  await writeMode(values);
  return true;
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
