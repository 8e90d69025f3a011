// Makes the table of daily boards: node --require tsx/cjs scripts/daily-table.ts. It takes some minutes.
// Players have seen the boards of past days, so it keeps those that the table has, and only adds up to WEEKS.
import { readFileSync, writeFileSync } from 'node:fs';
import { Board } from '../src/engine/board';
import { addDays, levelOfDay } from '../src/engine/days';
import { symmetryOf } from '../src/engine/orientation';
import { gameOfPuzzle } from '../src/engine/puzzles';
import { movesToFollow } from '../src/play/gestures';
import { FIRST_DAY } from '../src/solver/deal/daily';
import { generatePuzzle, PUZZLE_LEVELS } from '../src/solver/deal/puzzle';
import { thoughtOf } from '../src/solver/deal/thought';
import { findHint } from '../src/solver/proofs/hint';

const FILE = 'src/solver/deal/daily-table.json';
const WEEKS = 105;
/** For each day. */
const CANDIDATES = { easy: 30, medium: 20, hard: 8, fiendish: 5 };

function countTechniques(puzzle, level) {
  const board = Board.before(gameOfPuzzle(puzzle, level));
  const techniques = new Set();
  while (board.status === 'playing') {
    const hint = findHint(board.size, board.squares, 0);
    techniques.add(hint.finding.technique);
    for (const move of movesToFollow(hint, board.squares)) board.play(move);
  }
  return techniques.size;
}

/** Several techniques are good, and a long run of clicks between two stalls is bad. */
function meritOf(puzzle, level) {
  const { stalls, share } = thoughtOf(puzzle, PUZZLE_LEVELS[level].mostNumbers);
  const hidden = puzzle.layout.length - puzzle.given.length;
  const longestRun = Math.max(...[hidden, ...stalls].map((unknown, index) => unknown - (stalls[index] ?? 0)));
  return countTechniques(puzzle, level) + 4 * share - (12 * longestRun) / hidden;
}

/** The same for all ways to turn a board. */
function shapeOf(board) {
  const grid = { rows: Math.sqrt(board.length), columns: Math.sqrt(board.length) };
  const turned = (way) =>
    Array.from(board, (_, square) => board[symmetryOf(grid, way).move(square)]).join('');
  return [0, 1, 2, 3, 4, 5, 6, 7].map(turned).sort()[0];
}

const table = JSON.parse(readFileSync(FILE, 'utf8'));
for (let day = 0; day < 7 * WEEKS; day++) {
  if (table[day]) continue;
  const level = levelOfDay(addDays(FIRST_DAY, day));
  const taken = new Set(table.map(shapeOf));
  table[day] = Array.from({ length: CANDIDATES[level] }, (_, index) => {
    const puzzle = generatePuzzle(level, 1000 * day + index);
    const signs = Array.from(puzzle.layout, (mine, square) =>
      mine ? '*' : puzzle.given.includes(square) ? 'o' : '.',
    );
    return { board: signs.join(''), merit: meritOf(puzzle, level) };
  })
    .sort((a, b) => b.merit - a.merit)
    .find(({ board }) => !taken.has(shapeOf(board))).board;
}
writeFileSync(FILE, `${JSON.stringify(table, undefined, 2)}\n`);
