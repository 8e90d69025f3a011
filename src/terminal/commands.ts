import { columnOf, neighbours, rowOf, type Grid } from '../engine/grid';
import { canOpen, FLAG, isOpen } from '../engine/square';
import { plural } from '../engine/words';
import type { Snapshot } from '../protocol';

const WORDS = {
  quit: ['q', 'quit', 'exit'],
  help: ['?', 'help'],
  hint: ['h', 'hint'],
  pause: ['p', 'pause'],
  resume: ['r', 'resume'],
  classic: ['c'],
  fewerMines: ['m'],
  yes: ['y', 'yes'],
  no: ['n', 'no'],
  nothing: [''],
};
export type Word = keyof typeof WORDS;

export const HELP = [
  '1,2    Open row 1, column 2. On an open number: open its other neighbours.',
  'F1,2   Set or clear a flag there.',
  'H      Show a hint.',
  'P      Pause.',
  'Enter  Show the board again.',
  'Q      Quit. An unfinished game is kept.',
  '. is hidden and F is a flag. After a loss, * is a mine, ! the fatal one and X a wrong flag.',
];

/** NFKC turns full-width digits, letters and commas into plain ones. */
function normalise(line: string): string {
  return line.normalize('NFKC').trim().toLowerCase();
}

export function wordOf(line: string): Word | undefined {
  const text = normalise(line);
  return (Object.keys(WORDS) as Word[]).find((word) => WORDS[word].includes(text));
}

const MOVE = /^(f|flag)?\s*(-?\d+)(?:\s*[,;、]\s*|\s+)(-?\d+)$/;

export function parseMove(line: string, grid: Grid): { flag: boolean; square: number } | { problem: string } {
  const match = MOVE.exec(normalise(line));
  if (!match)
    return { problem: `${quote(line)} is not a move. Type 1,2 to open, F1,2 to flag, or ? for help.` };
  const [row, column] = [Number(match[2]), Number(match[3])];
  if (row < 1 || row > grid.rows) return offBoard('Row', match[2], grid.rows);
  if (column < 1 || column > grid.columns) return offBoard('Column', match[3], grid.columns);
  return { flag: Boolean(match[1]), square: (row - 1) * grid.columns + column - 1 };
}

/** Like `parseMove`, but also refuses a move that would do nothing. */
export function checkMove(line: string, { size, squares }: Snapshot): ReturnType<typeof parseMove> {
  const move = parseMove(line, size);
  if ('problem' in move) return move;
  const place = `${rowOf(size, move.square) + 1},${columnOf(size, move.square) + 1}`;
  const state = squares[move.square];
  if (move.flag) return isOpen(state) ? { problem: `${place} is open already, so it takes no flag.` } : move;
  if (state === FLAG) return { problem: `${place} is flagged. Type F${place} to clear the flag first.` };
  if (!isOpen(state)) return move;

  const around = neighbours(size, move.square).map((square) => squares[square]);
  const flags = around.filter((other) => other === FLAG).length;
  if (!around.some(canOpen))
    return { problem: `Nothing opened: ${place} is open, and has no neighbour left to open.` };
  return flags === state
    ? move
    : {
        problem: `Nothing opened: a chord on the ${state} at ${place} needs ${plural(state, 'flag')} around it, not ${flags}.`,
      };
}

function offBoard(name: string, digits: string, count: number): { problem: string } {
  return {
    problem: `${name} ${shorten(digits)} is off the board: ${name.toLowerCase()}s go from 1 to ${count}.`,
  };
}

function shorten(text: string): string {
  const characters = Array.from(text.trim());
  return characters.slice(0, 12).join('') + (characters.length > 12 ? '…' : '');
}

export function quote(line: string): string {
  return `"${shorten(line)}"`;
}
