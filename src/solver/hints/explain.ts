import { capitalised, placeOf, plural } from '../../engine/words';
import { followChain, type Link } from './chain';
import { without, type Evidence, type Step } from './evidence';
import { patternOf } from './patterns';
import { stepsOfTwo } from './simple-steps';
import { holds } from './trial';

const STEPS_PER_TRIAL = 100_000;

export interface Explanation {
  /** One or two sentences. */
  text: string;
  /** The steps of a longer argument. */
  chain: Link[];
}

/** `verdict` says what the step proves, as a clause such as "row 1, column 2 is safe". */
export function explain(evidence: Evidence, step: Step, verdict = verdictOf(evidence, step)): Explanation {
  if (step.counts) return { text: `${byCounting(evidence, step)}, so ${verdict}.`, chain: [] };
  if (step.clues.length === 1)
    return { text: `${capitalised(byOneNumber(evidence, step))}, so ${verdict}.`, chain: [] };
  if (step.clues.length === 2) return { text: `${byTwoNumbers(evidence, step)} ${verdict}.`, chain: [] };
  const text = `The ${step.clues.length} marked numbers show that ${verdict}. Suppose it were ${step.isMine ? 'safe' : 'a mine'}:`;
  return { text, chain: followChain(evidence, step) };
}

function verdictOf({ position }: Evidence, { square, isMine }: Step): string {
  return `${placeOf(position, square)} is ${isMine ? 'a mine' : 'safe'}`;
}

function byOneNumber(evidence: Evidence, { clues: [clue], isMine }: Step): string {
  const number = evidence.position.cells[clue];
  const name = evidence.nameOf(clue);
  if (isMine) return `${name} touches only ${plural(number, 'unopened square')}`;
  if (number === 0) return `${name} touches no mine`;
  return `${name} already has ${number === 1 ? 'its mine' : `its ${number} mines`} flagged`;
}

function byTwoNumbers(evidence: Evidence, step: Step): string {
  const demands = step.clues.map((clue) => evidence.demandOf(clue));
  const inOrder = stepsOfTwo(demands[0], demands[1]).some(({ square }) => square === step.square);
  const [greater, lesser] = inOrder ? demands : demands.toReversed();
  const own = without(greater.unknown, lesser.unknown).length;
  const isReduced = ({ clue, need }: typeof greater): boolean => need !== evidence.position.cells[clue];
  const needs = `${evidence.nameOf(greater.clue)} needs ${plural(greater.need, isReduced(greater) ? 'more mine' : 'mine')}`;
  const other = evidence.nameOf(lesser.clue);

  let reason: string;
  if (step.isMine)
    reason = `${needs}, and the squares that it shares with ${other} can hold only ${lesser.need}. So`;
  else if (own === 0)
    reason = `${needs}, and all its hidden squares also touch ${other}. That satisfies both, so`;
  else
    reason = `${needs}, so at least ${lesser.need} must be in the squares that it shares with ${other}. That satisfies the second number, so`;

  const pattern = patternOf(evidence, greater, lesser);
  if (!pattern) return capitalised(reason);
  return `${pattern}${demands.some(isReduced) ? ', once flagged mines are taken off' : ''}: ${reason}`;
}

function byCounting(evidence: Evidence, step: Step): string {
  const { minesLeft, unknownCount } = evidence;
  const left = `Count the mines: ${minesLeft === 1 ? '1 is' : `${minesLeft} are`} left to find`;
  if (step.clues.length === 0)
    return step.isMine
      ? `${left}, in just ${plural(unknownCount, 'square')}`
      : 'Count the mines: all of them are flagged';

  const demands = step.clues.map((clue) => evidence.demandOf(clue));
  const touched = demands.flatMap(({ unknown }) => unknown);
  const others = unknownCount - new Set(touched).size;
  if (!touched.includes(step.square)) {
    const areApart = new Set(touched).size === touched.length && demands.length > 1;
    const sum = areApart ? ` (${demands.map(({ need }) => need).join(' + ')})` : '';
    const marked = demands.length > 1 ? 'marked numbers' : 'marked number';
    return step.isMine
      ? `${left}. The ${marked} can take only ${minesLeft - others}${sum}, which leaves ${others} for the ${plural(others, 'other square')}`
      : `${left}. The ${marked} must take ${minesLeft === 1 ? 'it' : `all ${minesLeft}`}${sum}`;
  }
  const supposing = `${left}. With ${step.isMine ? 'no' : 'a'} mine in this square`;
  const holdsIf = (atMost: boolean): boolean =>
    step.clues.length < 100 &&
    holds(evidence, step, { steps: STEPS_PER_TRIAL }, { atMost, atLeast: !atMost });
  if (holdsIf(true)) return `${supposing}, the marked numbers would need more than that`;
  if (holdsIf(false)) return `${supposing}, the marked numbers would not leave room for them all`;
  return `${supposing}, no layout that fits the marked numbers has exactly that many`;
}
