import { columnOf, neighbours, rowOf, type Grid } from '../engine/grid';
import { LOGIC_LEVELS, type Logic } from '../engine/mode';
import { canOpen, FLAG, isOpen } from '../engine/square';
import type { Gesture } from '../protocol/game-page';
import type { Snapshot } from '../protocol/snapshot';
import { puzzleText } from '../text/puzzles';
import { moveText } from '../text/terminal';

const WORDS = {
  quit: ['q', 'quit', 'exit'],
  help: ['?', 'help'],
  hint: ['h', 'hint'],
  pause: ['p', 'pause'],
  resume: ['r', 'resume'],
  classic: ['c'],
  fewerMines: ['m'],
  otherLogic: ['l'],
  undo: ['u', 'undo'],
  showMines: ['a'],
  daily: ['d', 'daily'],
  erase: ['e', 'erase'],
  needs: ['o', 'needs'],
  size: ['s', 'size'],
  yes: ['y', 'yes'],
  no: ['n', 'no'],
  nothing: [''],
};
type Word = keyof typeof WORDS;

/** NFKC turns full-width digits, letters and commas into plain ones. */
function normalise(line: string): string {
  return line.normalize('NFKC').trim().toLowerCase();
}

export function wordOf(line: string): Word | undefined {
  const text = normalise(line);
  return (Object.keys(WORDS) as Word[]).find((word) => WORDS[word].includes(text));
}

/** `level` is undefined if none was typed. */
export function parsePuzzleRequest(line: string): { level?: Logic; problem?: string } | undefined {
  const [word, typed] = normalise(line).split(/\s+/) as [string, string?];
  const level = LOGIC_LEVELS.find((known) => known === typed);
  if (word !== 'z' && word !== 'puzzle') return undefined;
  return typed && !level ? { problem: puzzleText.noSuchLevel(typed) } : { level };
}

const GESTURES: Partial<Record<string, Gesture>> = {
  f: 'flag',
  flag: 'flag',
  s: 'pencil-safe',
  m: 'pencil-mine',
};
const MOVE = /^(f|flag|s|m)?\s*(-?\d+)(?:\s*[,;、]\s*|\s+)(-?\d+)$/;

export function parseMove(
  line: string,
  grid: Grid,
): { gesture: Gesture; square: number } | { problem: string } {
  const match = MOVE.exec(normalise(line));
  if (!match) return { problem: moveText.notAMove(line) };
  const [row, column] = [Number(match[2]), Number(match[3])];
  if (row < 1 || row > grid.rows) return { problem: moveText.rowOffBoard(match[2], grid.rows) };
  if (column < 1 || column > grid.columns)
    return { problem: moveText.columnOffBoard(match[3], grid.columns) };
  return { gesture: GESTURES[match[1]] ?? 'openOrChord', square: (row - 1) * grid.columns + column - 1 };
}

/** Like `parseMove`, but also refuses a move that would do nothing. */
export function checkMove(line: string, { size, squares, puzzle }: Snapshot): ReturnType<typeof parseMove> {
  const move = parseMove(line, size);
  if ('problem' in move) return move;
  const place = `${rowOf(size, move.square) + 1},${columnOf(size, move.square) + 1}`;
  const state = squares[move.square];
  if (move.gesture === 'flag') return isOpen(state) ? { problem: moveText.takesNoFlag(place) } : move;
  if (move.gesture !== 'openOrChord') {
    if (!puzzle) return { problem: moveText.onlyInPuzzle() };
    return canOpen(state) ? move : { problem: moveText.takesNoPencil(place) };
  }
  if (state === FLAG) return { problem: moveText.isFlagged(place) };
  if (!isOpen(state)) return move;

  const around = neighbours(size, move.square).map((square) => squares[square]);
  const flags = around.filter((other) => other === FLAG).length;
  if (!around.some(canOpen)) return { problem: moveText.nothingToOpen(place) };
  return flags === state ? move : { problem: moveText.wrongFlagCount(place, state, flags) };
}
