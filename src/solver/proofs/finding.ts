import { followChain, type Link } from './chain';
import type { Demand, Evidence, Step } from './evidence';
import { stepsOfOne, stepsOfTwo } from './simple-steps';
import { techniqueOfPair, type Pattern, type Technique } from './techniques';
import { holds } from './trial';

const STEPS_PER_TRIAL = 100_000;
/** With more numbers than this, it is not worked out which way the mine total binds. */
const MOST_COUNTED_CLUES = 100;

/** What the mine total rules out: too many mines beside the numbers, too few, or only that exact count. */
type CountBound = 'at-most' | 'at-least' | 'exactly';

export type Argument =
  | { kind: 'one-number' }
  /** The first of the finding's numbers needs at least as many mines as the second. */
  | { kind: 'two-numbers'; shared: number[]; pattern?: Pattern }
  | { kind: 'chain'; links: Link[] }
  /** The square touches none of the numbers. It is one of `otherSquares`, which get the mines that are left over. */
  | { kind: 'count-elsewhere'; minesLeft: number; otherSquares: number }
  | { kind: 'count-beside'; minesLeft: number; bound: CountBound };

/** One deduction, as data. The board draws it, and `text/hints.ts` words it. */
export interface Finding {
  technique: Technique;
  /** The numbers that prove it, each with its region of unknown squares. */
  numbers: Demand[];
  argument: Argument;
  /** All the squares that this one deduction settles. */
  safe: number[];
  mines: number[];
}

export function findingOf(evidence: Evidence, step: Step): Finding {
  const numbers = step.clues.map((clue) => evidence.demandOf(clue));
  if (step.counts) return byCounting(evidence, step, numbers);
  if (numbers.length === 1) return byOneNumber(step, numbers[0]);
  return (
    (numbers.length === 2 ? byTwoNumbers(evidence, step, numbers) : undefined) ?? {
      technique: 'chain',
      numbers,
      argument: { kind: 'chain', links: followChain(evidence, step) },
      ...settledBy([step]),
    }
  );
}

function settledBy(steps: Pick<Step, 'square' | 'isMine'>[]): Pick<Finding, 'safe' | 'mines'> {
  const squares = (isMine: boolean): number[] =>
    steps.filter((step) => step.isMine === isMine).map(({ square }) => square);
  return { safe: squares(false), mines: squares(true) };
}

function byOneNumber({ isMine }: Step, demand: Demand): Finding {
  return {
    technique: isMine ? 'all-mines' : 'all-safe',
    numbers: [demand],
    argument: { kind: 'one-number' },
    ...settledBy(stepsOfOne(demand)),
  };
}

function byTwoNumbers(evidence: Evidence, step: Step, demands: Demand[]): Finding | undefined {
  const numbers = [demands, demands.toReversed()].find(([a, b]) =>
    stepsOfTwo(a, b).some(({ square }) => square === step.square),
  );
  if (!numbers) return undefined;
  const [greater, lesser] = numbers;
  const { technique, pattern } = techniqueOfPair(evidence, greater, lesser);
  const shared = greater.unknown.filter((square) => lesser.unknown.includes(square));
  return {
    technique,
    numbers,
    argument: { kind: 'two-numbers', shared, pattern },
    ...settledBy(stepsOfTwo(greater, lesser)),
  };
}

function byCounting(evidence: Evidence, step: Step, numbers: Demand[]): Finding {
  const { minesLeft, position, knownMines } = evidence;
  const touched = new Set(numbers.flatMap(({ unknown }) => unknown));
  if (touched.has(step.square)) {
    const argument = { kind: 'count-beside', minesLeft, bound: boundOf(evidence, step) } as const;
    return { technique: 'counting', numbers, argument, ...settledBy([step]) };
  }
  const others = [...position.cells.keys()].filter(
    (square) => position.cells[square] < 0 && !knownMines.has(square) && !touched.has(square),
  );
  return {
    technique: 'counting',
    numbers,
    argument: { kind: 'count-elsewhere', minesLeft, otherSquares: others.length },
    ...settledBy(others.map((square) => ({ square, isMine: step.isMine }))),
  };
}

function boundOf(evidence: Evidence, step: Step): CountBound {
  const holdsIf = (atMost: boolean): boolean =>
    step.clues.length < MOST_COUNTED_CLUES &&
    holds(evidence, step, { steps: STEPS_PER_TRIAL }, { atMost, atLeast: !atMost });
  if (holdsIf(true)) return 'at-most';
  return holdsIf(false) ? 'at-least' : 'exactly';
}
