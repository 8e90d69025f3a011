import { MAX_SIDE, neighbours, squareCount, type Size } from '../../engine/grid';
import { LOGIC_LEVELS, type Logic } from '../../engine/mode';
import { seededRandom } from '../../engine/random';
import { climb } from './climb';
import { Draft } from './draft';
import { levelOfEffort, type Effort } from './playthrough';
import { Repair } from './repair';
import { clearsByDirectArguments } from './thought';

/** Up to Evil's size and density, boards are drawn until one needs no guess, which is exactly uniform. */
const UNIFORM = { squares: 600, density: 130 / 600, draws: 30_000, drawsForEasy: 2000 };
/** Elsewhere, this many squares' worth of boards are drawn before repairing one. */
const SQUARES_TO_DRAW = 6000;
/** Up to Beginner's size, every step has a direct argument of at most so many numbers, so that no hint is long. */
const DIRECT = { squares: 100, numbers: 5 };
/** For repairs and climbs. A step is one square looked at. */
const STEPS_PER_DEAL = 400_000_000;

function checkRequest(size: Size, start: number, logic: Logic | undefined): void {
  const inRange = (value: number, min: number, max: number): boolean =>
    Number.isInteger(value) && value >= min && value <= max;
  if (
    !inRange(size.rows, 1, MAX_SIDE) ||
    !inRange(size.columns, 1, MAX_SIDE) ||
    !inRange(size.mines, 0, Infinity) ||
    !inRange(start, 0, squareCount(size) - 1)
  ) {
    throw new RangeError(
      `There is no square ${start} on a board of ${size.rows}×${size.columns} with ${size.mines} mines.`,
    );
  }
  if (logic !== undefined && !LOGIC_LEVELS.includes(logic))
    throw new RangeError(`There is no logic level "${logic}". There are: ${LOGIC_LEVELS.join(', ')}.`);
}

function isHopeless(size: Size, start: number): boolean {
  // On two rows, a column with one mine is always a 50/50.
  const hasLoneMine = (size.rows === 2 || size.columns === 2) && size.mines % 2 === 1;
  return hasLoneMine || size.mines > squareCount(size) - 1 - neighbours(size, start).length;
}

/** A board that opens at `start` and that logic alone clears from there, at just that level. Undefined if none is found. */
export function generateNoGuess(
  size: Size,
  start: number,
  seed: number,
  logic?: Logic,
): Uint8Array | undefined {
  checkRequest(size, start, logic);
  if (isHopeless(size, start)) return undefined;
  const budget = { steps: STEPS_PER_DEAL };
  const draft = new Draft(size, start, seededRandom(seed));
  const squares = squareCount(size);
  const isWanted = (effort: Effort): boolean => !logic || levelOfEffort(effort) === logic;
  const reaches = (effort: Effort): boolean =>
    isWanted(effort) || (logic !== undefined && climb(draft, effort, logic, budget));

  const uniform = squares <= UNIFORM.squares && size.mines / squares <= UNIFORM.density;
  const isDirect = (): boolean =>
    !uniform ||
    squares > DIRECT.squares ||
    clearsByDirectArguments({ size, layout: draft.layout, given: [start] }, DIRECT.numbers);
  const mostDraws = logic === 'easy' ? UNIFORM.drawsForEasy : UNIFORM.draws;
  for (
    let draws = uniform ? mostDraws : Math.floor(SQUARES_TO_DRAW / squares);
    draws > 0 && budget.steps > 0;
    draws--
  ) {
    draft.draw();
    const effort = draft.play(logic);
    // Fiendish boards are too rare to wait for.
    if (effort && (logic === 'fiendish' ? reaches(effort) : isWanted(effort)) && isDirect())
      return draft.layout;
  }

  const repair = new Repair(draft, logic, budget);
  while (budget.steps > 0) {
    draft.draw();
    const effort = repair.run() ? draft.play(logic) : undefined;
    if (effort && reaches(effort) && isDirect()) return draft.layout;
  }
  return undefined;
}
