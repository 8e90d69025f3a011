import * as vscode from 'vscode';
import { sizeOf, type Size } from '../../engine/grid';
import { levelOf, LEVELS } from '../../engine/levels';
import { GUESS_RULES, LOGIC_LEVELS, type GuessRule, type Logic } from '../../engine/mode';
import { PUZZLE_SIZES } from '../../engine/puzzles';
import type { Settings } from '../../settings/settings';
import { allowedRange, nearestIn, SIZE_PARTS, sizeOrDefault, wholeNumberIn } from '../../settings/size';
import { difficultyText } from '../../text/editor';
import { describeGuessRule, describeLogic, guessRuleName, logicName } from '../../text/modes';
import { askForSizePart, refuseSizePart } from '../../text/settings';
import { describeSize, shortLevelName } from '../../text/units';
import type { Services } from '../services';
import { writeSettings } from '../settings';
import { Questions } from '../workbench/questions';
import type { MainGame } from './main-game';

/** The settings to write, or the level of a puzzle. */
type Change =
  Size | { puzzle: Logic } | { noGuess?: boolean; logic?: Logic | 'any'; guesses?: GuessRule | 'luck' };

interface Choice extends vscode.QuickPickItem {
  /** May ask further questions. */
  decide?(): Change | Promise<Change | undefined>;
}

/** Asks for a level, and starts a game of it. */
export async function chooseDifficulty(services: Services, game: MainGame): Promise<void> {
  const questions = new Questions(services);
  const change = await askForChange(questions, services.settings).finally(() => questions.close());
  if (change && 'puzzle' in change) await game.newPuzzle(change.puzzle);
  else if (change) await writeSettings(change).then(() => game.newGame());
}

function askForChange(questions: Questions, settings: Settings): Promise<Change | undefined> {
  const current = sizeOrDefault(settings.size);
  const currentLevel = levelOf(current);
  const { noGuess, logic, guesses } = settings.mode;
  const choices: Choice[] = [
    ...LEVELS.map((level) => ({
      label: shortLevelName(level.id),
      description: level === currentLevel ? difficultyText.currentSize(level) : describeSize(level),
      decide: () => sizeOf(level),
    })),
    {
      label: difficultyText.custom(),
      description: currentLevel ? undefined : difficultyText.currentSize(current),
      decide: () => askForSize(questions, current),
    },
    { label: difficultyText.puzzle(), decide: () => askForPuzzle(questions) },
    { label: difficultyText.mode(), kind: vscode.QuickPickItemKind.Separator },
    {
      ...difficultyText.switchMode(noGuess),
      decide: () => ({ noGuess: !noGuess }),
    },
    {
      label: difficultyText.logic(),
      description: logicName(logic),
      decide: () => askForLogic(questions, logic),
    },
    {
      label: difficultyText.guesses(),
      description: guessRuleName(guesses),
      decide: () => askForGuessRule(questions, guesses),
    },
  ];
  return pick(questions, choices);
}

function askForPuzzle(questions: Questions): Promise<Change | undefined> {
  const choices = LOGIC_LEVELS.map((puzzle): Choice => ({
    label: logicName(puzzle),
    description: describeSize(PUZZLE_SIZES[puzzle]),
    decide: () => ({ puzzle }),
  }));
  return pick(questions, choices);
}

function askForLogic(questions: Questions, current: Logic | undefined): Promise<Change | undefined> {
  const choices = [undefined, ...LOGIC_LEVELS].map((logic): Choice => ({
    label: logicName(logic),
    description: logic === current ? difficultyText.current(describeLogic(logic)) : describeLogic(logic),
    decide: () => (logic ? { logic, noGuess: true } : { logic: 'any' }),
  }));
  return pick(questions, choices, difficultyText.logicPlaceholder());
}

function askForGuessRule(questions: Questions, current: GuessRule | undefined): Promise<Change | undefined> {
  const choices = [undefined, ...GUESS_RULES].map((guesses): Choice => ({
    label: guessRuleName(guesses),
    description:
      guesses === current ? difficultyText.current(describeGuessRule(guesses)) : describeGuessRule(guesses),
    decide: () => ({ guesses: guesses ?? 'luck' }),
  }));
  return pick(questions, choices);
}

async function pick(
  questions: Questions,
  choices: Choice[],
  placeholder = difficultyText.placeholder(),
): Promise<Change | undefined> {
  const choice = await questions.pick(choices, {
    title: difficultyText.title(),
    placeholder,
    matchOnDescription: true,
  });
  return choice?.decide?.();
}

async function askForSize(questions: Questions, current: Size): Promise<Change | undefined> {
  const size = sizeOf(current);
  for (const [step, part] of SIZE_PARTS.entries()) {
    const range = allowedRange(part, size);
    const value = await questions.type(
      {
        title: difficultyText.customStep(step + 1, SIZE_PARTS.length),
        prompt: askForSizePart(part, range),
        value: String(nearestIn(current[part], range)),
      },
      (text) => wholeNumberIn(text, range),
      refuseSizePart(part, range),
    );
    if (value === undefined) return undefined;
    size[part] = value;
  }
  return size;
}
