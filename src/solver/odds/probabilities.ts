import { CodedError } from '../../base/coded-error';
import type { Grid } from '../../engine/grid';
import type { Position } from '../../engine/position';
import { withArena, type Arena } from './arena';
import { combine } from './combine';
import { numberAtFault } from './fault';
import { findGroups, squaresIn, type Box } from './frontier';
import { knowledgeFor, PROVED_MINE, UNKNOWN, type Knowledge } from './knowledge';
import type { Budget } from './layers';
import { sweepOrder } from './order';
import { Sweep, type Tally } from './sweep';

export const STEPS_PER_POSITION = 4_000_000;
const FITTING_ROUNDS = 30;

export interface Weighing {
  exact: boolean;
  boxes: Box[];
  /** The probability of an unknown square that is in no box. */
  interior: number;
  logLayouts: number;
}

export interface Odds {
  /** If not, the probabilities are estimates. Even then, 0 and 1 are proved. */
  exact: boolean;
  probabilities: Float64Array;
}

export interface CountedOdds extends Odds {
  /** Of all layouts that fit. */
  logLayouts: number;
}

export interface ImpossiblePosition {
  code: 'impossible-position';
  mines: number;
  /** Without one, the numbers fit each other, but not the total. */
  fault?: Grid & { square: number; number: number };
}

interface Counted {
  sweeps: Sweep[];
  tallies: Tally[];
  tooHard: Box[][];
  boxes: Box[];
  /** The unknown squares outside the groups that were counted. */
  interior: number;
}

/** Counts the layouts of each group of the frontier by itself. Undefined if one has none. */
export function countGroups(arena: Arena, knowledge: Knowledge, budget: Budget): Counted | undefined {
  const groups = findGroups(knowledge);
  if (!groups) return undefined;
  // The small ones first, so that a hopeless group cannot spend their budget.
  groups.sort((a, b) => a.length - b.length);

  const counted: Counted = {
    sweeps: [],
    tallies: [],
    tooHard: [],
    boxes: [],
    interior: knowledge.unknownCount,
  };
  for (const group of groups) {
    for (const box of group) counted.boxes.push(box);
    const sweep =
      budget.steps > 0 ? Sweep.plan(arena, sweepOrder(group, knowledge.stride), budget) : undefined;
    if (!sweep) {
      // Counting its squares as interior only adds layouts, so what is proved stays true.
      counted.tooHard.push(group);
      continue;
    }
    const tally = sweep.count();
    if (tally.logCounts.length === 0) return undefined;
    counted.sweeps.push(sweep);
    counted.tallies.push(tally);
    counted.interior -= squaresIn(group);
  }
  return counted;
}

/** Counts the layouts that fit what is known. Undefined if there is none. */
export function weigh(knowledge: Knowledge, budget: Budget): Weighing | undefined {
  return withArena((arena) => {
    const counted = countGroups(arena, knowledge, budget);
    const whole = counted && combine(counted.tallies, counted.interior, knowledge.minesLeft);
    if (!whole) return undefined;
    const { sweeps, tooHard, boxes } = counted;
    let exact = tooHard.length === 0;
    sweeps.forEach((sweep, index) => (exact = sweep.share(whole.weights[index]) && exact));
    for (const group of tooHard) estimate(group, whole.interior);
    return { exact, boxes, interior: whole.interior, logLayouts: whole.logLayouts };
  });
}

/** Nudges the boxes' odds, again and again, towards what each number needs on average. */
function estimate(group: Box[], density: number): void {
  const clues = new Set(group.flatMap((box) => box.clues));
  const uncertain = (probability: number): number => Math.max(0.001, Math.min(probability, 0.999));
  for (const box of group) box.probability = uncertain(density);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const { boxes, need, size } of clues) {
      const expected = boxes.reduce((sum, box) => sum + box.probability * box.spots.length, 0);
      for (const box of boxes) {
        const mine = (box.probability * need) / expected;
        box.probability = uncertain(
          mine / (mine + ((1 - box.probability) * (size - need)) / (size - expected)),
        );
      }
    }
  }
}

/** Like `mineProbabilities`, but gives undefined for an impossible position. `suppose` changes what is known first. */
export function oddsOf(
  position: Position,
  budget: Budget,
  suppose?: (knowledge: Knowledge) => void,
): CountedOdds | undefined {
  const { rows, columns } = position;
  const knowledge = knowledgeFor(position);
  knowledge.load(position);
  suppose?.(knowledge);
  knowledge.propagate();
  const weighing = weigh(knowledge, budget);
  if (!weighing) return undefined;

  const { state } = knowledge;
  const { exact, boxes, interior, logLayouts } = weighing;
  const probabilities = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (
      let square = row * columns, spot = knowledge.spotOf(square);
      square < (row + 1) * columns;
      square++, spot++
    ) {
      if (state[spot] === UNKNOWN) probabilities[square] = interior;
      else if (state[spot] === PROVED_MINE) probabilities[square] = 1;
    }
  }
  for (const box of boxes)
    for (const spot of box.spots) probabilities[knowledge.squareOf(spot)] = box.probability;
  return { exact, probabilities, logLayouts };
}

/** The exact probabilities if `square`, which is not open, holds a mine. */
export function oddsWithMineAt(position: Position, square: number): Float64Array | undefined {
  const odds = oddsOf(position, { steps: STEPS_PER_POSITION }, (knowledge) =>
    knowledge.prove(knowledge.spotOf(square), true),
  );
  return odds?.exact ? odds.probabilities : undefined;
}

/** Figures that are 0 or 1 just where the numbers prove a square without the mine total. The others mean nothing. */
export function oddsWithoutTotal(position: Position): Float64Array {
  const odds = oddsOf(position, { steps: STEPS_PER_POSITION }, (knowledge) => knowledge.loosenTotal());
  return (odds ?? analyse(position)).probabilities;
}

/** Throws if a caller's position is no board, or its square is not on it. */
export function checkShape({ rows, columns, mines, cells }: Position, square = 0): void {
  if (
    ![rows, columns, mines].every(Number.isInteger) ||
    rows < 1 ||
    columns < 1 ||
    cells.length !== rows * columns
  ) {
    throw new RangeError(
      `This position is impossible: ${cells.length} squares and ${mines} mines make no ${rows}×${columns} board.`,
    );
  }
  if (!Number.isInteger(square) || square < 0 || square >= cells.length)
    throw new RangeError(`There is no square ${square} on a board of ${rows}×${columns}.`);
}

/** Throws if the position is impossible. */
export function analyse(position: Position, budget: Budget = { steps: STEPS_PER_POSITION }): CountedOdds {
  checkShape(position);
  const odds = oddsOf(position, budget);
  if (odds) return odds;
  const square = numberAtFault(
    position,
    (part, suppose) => oddsOf(part, { steps: STEPS_PER_POSITION }, suppose) !== undefined,
  );
  const { rows, columns, mines, cells } = position;
  const fault = square === undefined ? undefined : { rows, columns, square, number: cells[square] };
  throw new CodedError<ImpossiblePosition>({ code: 'impossible-position', mines, fault });
}

/** Every square's chance of holding a mine, with the mine total taken into account. Open squares have 0. */
export function mineProbabilities(position: Position): Odds {
  const { exact, probabilities } = analyse(position);
  return { exact, probabilities };
}
