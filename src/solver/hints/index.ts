import { distance, neighbours, type Size } from '../../engine/grid';
import { positionOf } from '../../engine/position';
import { FLAG } from '../../engine/square';
import { formatRisk, placeOf } from '../../engine/words';
import { bestGuess } from '../guess';
import { mineProbabilities, type Odds } from '../probabilities';
import { Evidence, type Step } from './evidence';
import { explain, type Explanation } from './explain';
import { proveOneOf, type Claim } from './proof';
import { simplestSteps } from './simple-steps';

/** Long proofs are sought only for this many of the nearest squares of each kind. */
const MOST_CLAIMS = 12;

export interface Hint extends Explanation {
  kind: 'safe' | 'mine' | 'guess';
  square: number;
  /** The numbers that prove it, together with the flags beside them. Those flags are proved too. */
  clues: number[];
}

/** Flags count only where the numbers prove them right. */
function evidenceOf(size: Size, squares: Uint8Array, { probabilities }: Odds): Evidence {
  const provedFlags = [...squares.keys()].filter(
    (square) => squares[square] === FLAG && probabilities[square] === 1,
  );
  return new Evidence(positionOf(size, squares), new Set(provedFlags));
}

function toHint(evidence: Evidence, step: Step, verdict?: string): Hint {
  return {
    kind: step.isMine ? 'mine' : 'safe',
    square: step.square,
    clues: step.clues,
    ...explain(evidence, step, verdict),
  };
}

/** Explains why a square is certain, which `odds` must show it to be. */
export function proveSquare(size: Size, squares: Uint8Array, odds: Odds, square: number): Hint {
  const evidence = evidenceOf(size, squares, odds);
  const isMine = odds.probabilities[square] === 1;
  const wrongFlag = !isMine && squares[square] === FLAG;
  const verdict = wrongFlag ? `the flag at ${placeOf(size, square)} is wrong` : undefined;
  return toHint(evidence, proveOneOf(evidence, [{ square, isMine }]), verdict);
}

/** The simplest step that makes progress, near the square `near`. */
export function findHint(size: Size, squares: Uint8Array, near: number): Hint {
  const position = positionOf(size, squares);
  const odds = mineProbabilities(position);
  const evidence = evidenceOf(size, squares, odds);
  const nearest = (probability: number): number[] =>
    [...squares.keys()]
      .filter((square) => position.cells[square] < 0 && odds.probabilities[square] === probability)
      .sort((a, b) => distance(size, a, near) - distance(size, b, near));

  const safe = nearest(0);
  const wrongFlag = safe.find((square) => squares[square] === FLAG);
  if (wrongFlag !== undefined) return proveSquare(size, squares, odds, wrongFlag);
  if (safe.length > 0) return toHint(evidence, firstStep(evidence, near, safe, nearest(1)));

  const square = bestGuess(position);
  const start = odds.exact
    ? 'No square is provably safe.'
    : 'This position is too tangled to solve exactly, and no safe square was found.';
  const risk = `${odds.exact ? '' : 'about '}${formatRisk(odds.probabilities[square])}`;
  const flagged = squares[square] === FLAG ? ', which you have flagged' : '';
  const text = `${start} The best guess is ${placeOf(size, square)}${flagged}, with a risk of ${risk}.`;
  return { kind: 'guess', square, clues: [], text, chain: [] };
}

/** Finds mines until a safe square follows, and then goes back to the first of them that it leans on. */
function firstStep({ position, knownMines }: Evidence, near: number, safe: number[], mines: number[]): Step {
  const ahead = new Evidence(position, new Set(knownMines));
  /** For each mine found on the way, the step that the player can take now towards it. */
  const firstTowards = new Map<number, Step>();
  const nearestOf = (steps: Step[]): Step | undefined =>
    steps.toSorted((a, b) => distance(position, a.square, near) - distance(position, b.square, near)).at(0);
  const backToFirst = (step: Step): Step => {
    const leanedOn = step.counts
      ? [...firstTowards.keys()]
      : step.clues.flatMap((clue) => neighbours(position, clue));
    return nearestOf(leanedOn.flatMap((square) => firstTowards.get(square) ?? [])) ?? step;
  };

  for (let steps = simplestSteps(ahead); steps.length > 0; steps = simplestSteps(ahead)) {
    const opening = nearestOf(steps.filter(({ isMine }) => !isMine));
    if (opening) return backToFirst(opening);
    const firsts = steps.map(backToFirst);
    steps.forEach(({ square }, index) => {
      firstTowards.set(square, firsts[index]);
      ahead.knownMines.add(square);
    });
  }
  const claims = (squares: number[], isMine: boolean): Claim[] =>
    squares
      .filter((square) => !ahead.knownMines.has(square))
      .slice(0, MOST_CLAIMS)
      .map((square) => ({ square, isMine }));
  return backToFirst(proveOneOf(ahead, [...claims(safe, false), ...claims(mines, true)]));
}
