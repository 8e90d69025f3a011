import { hardestOf, type Pattern, type Technique } from '../../engine/techniques';
import type { Evidence, Settled } from './evidence';
import { follow, type Part } from './plan';
import type { Step } from './step';
import { techniqueOf } from './techniques';

/** The steps that lead up to the last part are folded into one, but for this many. */
const MOST_EARLIER_STEPS = 6;

/** An argument, as data. The board draws it and `text/hints.ts` words it. It settles `safe` and `mines`. */
export interface Finding extends Settled {
  /** The hardest that it takes. */
  technique: Technique;
  pattern?: Pattern;
  /** The numbers to look at. */
  clues: number[];
  steps: Step[];
}

function folded(steps: Step[]): Step[] {
  if (steps.length <= MOST_EARLIER_STEPS + 1) return steps;
  const hidden = steps.slice(0, -MOST_EARLIER_STEPS);
  const [safe, mines] = [hidden.flatMap((step) => step.safe), hidden.flatMap((step) => step.mines)];
  return [{ ...hidden[0], kind: 'given', numbers: [], safe, mines }, ...steps.slice(-MOST_EARLIER_STEPS)];
}

export function findingOf(evidence: Evidence, plan: Part[]): Finding {
  const parts = evidence.trying(() =>
    plan.flatMap((part) => {
      // A pattern is named on the board as it stands before the step.
      const steps = evidence.trying(() => follow(evidence, [part]));
      if (steps.length === 0) return [];
      const named = { steps, ...techniqueOf(evidence, steps) };
      evidence.settle(steps[steps.length - 1]);
      return named;
    }),
  );
  const hardest = hardestOf(parts.map((part) => part.technique));
  // The two rules for one number are equally easy, so there the last step gives the name.
  const technique = hardest.startsWith('all-') ? parts[parts.length - 1].technique : hardest;
  const last = parts[parts.length - 1].steps;
  const steps = [...folded(parts.slice(0, -1).flatMap((part) => part.steps)), ...last];
  const { safe, mines } = last[last.length - 1];
  const clues = [...new Set(steps.flatMap(({ numbers }) => numbers.map(({ clue }) => clue)))];
  const pattern = parts.findLast((part) => part.technique === technique)?.pattern;
  return { technique, pattern, clues, steps, safe, mines };
}
