import { distance, neighbours, type Size } from '../../engine/grid';
import { positionOf } from '../../engine/position';
import { FLAG } from '../../engine/square';
import { bestGuess } from '../odds/guess';
import { mineProbabilities, type Odds } from '../odds/probabilities';
import { Evidence, type Step } from './evidence';
import { findingOf, type Finding } from './finding';
import { proveOneOf, type Claim } from './proof';
import { simplestSteps } from './simple-steps';

/** Long proofs are sought only for this many of the nearest squares of each kind. */
const MOST_CLAIMS = 12;

/** A square that is certain, and why. The flags that the finding leans on are proved too. */
export interface Proof {
  kind: 'safe' | 'mine';
  square: number;
  isFlagged: boolean;
  finding: Finding;
}

/** The square to open when none is provably safe. */
export interface Guess {
  kind: 'guess';
  square: number;
  isFlagged: boolean;
  probability: number;
  exact: boolean;
}

export type Hint = Proof | Guess;

/** Flags count only where the numbers prove them right. */
function evidenceOf(size: Size, squares: Uint8Array, { probabilities }: Odds): Evidence {
  const provedFlags = [...squares.keys()].filter(
    (square) => squares[square] === FLAG && probabilities[square] === 1,
  );
  return new Evidence(positionOf(size, squares), new Set(provedFlags));
}

function proofOf(evidence: Evidence, step: Step, squares: Uint8Array): Proof {
  const { square, isMine } = step;
  const isFlagged = squares[square] === FLAG;
  return { kind: isMine ? 'mine' : 'safe', square, isFlagged, finding: findingOf(evidence, step) };
}

/** Finds out why a square is certain, which `odds` must show it to be. */
export function proveSquare(size: Size, squares: Uint8Array, odds: Odds, square: number): Proof {
  const evidence = evidenceOf(size, squares, odds);
  const isMine = odds.probabilities[square] === 1;
  return proofOf(evidence, proveOneOf(evidence, [{ square, isMine }]), squares);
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
  if (safe.length > 0) return proofOf(evidence, firstStep(evidence, near, safe, nearest(1)), squares);

  const square = bestGuess(position);
  const [isFlagged, probability] = [squares[square] === FLAG, odds.probabilities[square]];
  return { kind: 'guess', square, isFlagged, probability, exact: odds.exact };
}

/**
 * Works ahead, finding mines, until a safe square follows. If that square's proof needs a mine that the player
 * has not flagged yet, the first step towards that mine is the hint.
 */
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
