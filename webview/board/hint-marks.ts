import type { ShownHint } from '../../src/protocol/snapshot';
import type { Grade } from '../../src/solver/grades/grader';
import type { Mark } from '../../src/text/board';

/** How the board draws a hint. Both maps are by square. */
export interface HintMarks {
  marks: Map<number, Mark>;
  /** For each number in a chain, the first link that uses it, counted from 1. */
  steps?: Map<number, number>;
}

export function marksOf(hint: ShownHint): HintMarks {
  if (!('finding' in hint))
    return { marks: new Map([[hint.square, hint.kind === 'guess' ? 'guess' : 'safe']]) };
  const { numbers, argument } = hint.finding;
  const marks = new Map<number, Mark>(numbers.map(({ clue }) => [clue, 'clue'])).set(hint.square, hint.kind);
  const steps = new Map<number, number>();
  (argument.kind === 'chain' ? argument.links : []).forEach((link, index) => {
    if ('demand' in link && !steps.has(link.demand.clue)) steps.set(link.demand.clue, index + 1);
  });
  return { marks, steps };
}

/** The square that would have been a better choice than a guess. */
export function betterSquareOf(grade: Grade): HintMarks | undefined {
  if (grade.kind === 'needless-guess') return { marks: new Map([[grade.square, 'safe']]) };
  return grade.kind === 'forced-guess' && grade.safer
    ? { marks: new Map([[grade.safer.square, 'guess']]) }
    : undefined;
}
