// Finds puzzles by hill climbing: change a board a little, and keep the change unless it takes less thought.
import { neighbours, squareCount } from '../../engine/grid';
import { layMines } from '../../engine/layout';
import { LOGIC_LEVELS, type Logic } from '../../engine/mode';
import { PUZZLE_SIZES, type Puzzle } from '../../engine/puzzles';
import { seededRandom, type Random } from '../../engine/random';
import { clearsByDirectArguments, thoughtOf, type Thought } from './thought';

interface Demands {
  leastStalls: number;
  leastDeepSteps: number;
  /** In one argument. */
  mostNumbers: number;
  mostGiven: number;
}

export const PUZZLE_LEVELS: Record<Logic, Demands> = {
  easy: { leastStalls: 4, leastDeepSteps: 0, mostNumbers: 2, mostGiven: 4 },
  medium: { leastStalls: 6, leastDeepSteps: 0, mostNumbers: 2, mostGiven: 6 },
  hard: { leastStalls: 8, leastDeepSteps: 2, mostNumbers: 4, mostGiven: 9 },
  fiendish: { leastStalls: 11, leastDeepSteps: 4, mostNumbers: 5, mostGiven: 12 },
};
const LEAST_SHARE = 0.5;
/** A climb that has not gained for this many tries is stuck, and another board is the better bet. */
const PATIENCE = 1000;

/** 0 for a puzzle that has all that its level asks. */
function shortfallOf({ given }: Puzzle, { stalls, deepSteps, share }: Thought, demands: Demands): number {
  return (
    Math.max(0, demands.leastStalls - stalls.length) +
    2 * Math.max(0, demands.leastDeepSteps - deepSteps) +
    10 * Math.max(0, LEAST_SHARE - share) +
    Math.max(0, given.length - demands.mostGiven) / 2
  );
}

/** A zero would open an area, which takes no thought. */
function canBeGiven({ size, layout }: Puzzle, square: number): boolean {
  return !layout[square] && neighbours(size, square).some((other) => layout[other]);
}

function drawSquare({ layout, given }: Puzzle, isMine: boolean, random: Random): number {
  for (;;) {
    const square = random(layout.length);
    if (Boolean(layout[square]) === isMine && !given.includes(square)) return square;
  }
}

/** With a mine moved, or a given square added, dropped or moved. */
function changed(puzzle: Puzzle, random: Random): Puzzle {
  const free = drawSquare(puzzle, false, random);
  const dropped = random(puzzle.given.length);
  const fewer = puzzle.given.filter((_, index) => index !== dropped);
  const given = [fewer, [...fewer, free], [...puzzle.given, free]].at(random(6));
  if (given) return { ...puzzle, given };
  const layout = puzzle.layout.slice();
  layout[drawSquare(puzzle, true, random)] = 0;
  layout[free] = 1;
  return { ...puzzle, layout };
}

/** Random mines, and given squares until logic clears them. Undefined if that takes half of the safe squares. */
function solvableStart(level: Logic, random: Random): Puzzle | undefined {
  const size = { ...PUZZLE_SIZES[level] };
  const layout = layMines(size, random(squareCount(size)), 'safe', random).mineAt;
  const puzzle: Puzzle = { size, layout, given: [] };
  for (let tries = (squareCount(size) - size.mines) / 2; tries > 0; tries--) {
    const square = drawSquare(puzzle, false, random);
    if (canBeGiven(puzzle, square)) puzzle.given.push(square);
    if (thoughtOf(puzzle, 2)) return puzzle;
  }
  return undefined;
}

function climbFrom(start: Puzzle, demands: Demands, random: Random): Puzzle | undefined {
  let best = { puzzle: start, shortfall: Infinity };
  for (let patience = PATIENCE; patience > 0; patience--) {
    const puzzle = changed(best.puzzle, random);
    const thought =
      puzzle.given.every((square) => canBeGiven(puzzle, square)) && thoughtOf(puzzle, demands.mostNumbers);
    const shortfall = thought ? shortfallOf(puzzle, thought, demands) : NaN;
    if (!(shortfall <= best.shortfall) || !clearsByDirectArguments(puzzle, demands.mostNumbers)) continue;
    if (shortfall === 0) return puzzle;
    if (shortfall < best.shortfall) patience = PATIENCE;
    best = { puzzle, shortfall };
  }
  return undefined;
}

export function generatePuzzle(level: Logic, seed: number): Puzzle {
  if (!LOGIC_LEVELS.includes(level))
    throw new RangeError(`There is no level "${level}". There are: ${LOGIC_LEVELS.join(', ')}.`);
  const random = seededRandom(seed);
  for (;;) {
    const start = solvableStart(level, random);
    const puzzle = start && climbFrom(start, PUZZLE_LEVELS[level], random);
    if (puzzle) return { ...puzzle, given: puzzle.given.toSorted((a, b) => a - b) };
  }
}
