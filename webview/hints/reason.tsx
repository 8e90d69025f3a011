// The reason for a verdict, shown on the board as the player saw it.
import type { VNode } from 'preact';
import type { ShownGrid } from '../../src/engine/orientation';
import type { Verdict } from '../../src/solver/grades/verdict';
import { describeOddsBefore } from '../../src/text/grades';
import { speakHint } from '../../src/text/hints';
import { withPlaces } from '../../src/text/signs';
import { OddsLegend } from '../board/odds-legend';
import { Sentence } from '../board/signs';
import type { Picture } from '../board/square-look';
import { announce } from '../page/speech';
import { drawingOfHint, drawingOfOwed, withMove } from './drawing';
import { HintCard, type HintProps } from './hint-card';

export interface Reason {
  verdict: Verdict;
  /** From 1. */
  step: number;
}

function stepCountOf({ proof }: Verdict): number {
  return proof?.finding.steps.length ?? 1;
}

export function afterStep<R extends Reason>(reason: R, by: 1 | -1): R {
  const { verdict, step } = reason;
  return { ...reason, step: by > 0 ? (step % stepCountOf(verdict)) + 1 : Math.max(1, step - 1) };
}

/** The hint key goes through the steps, and then puts the reason away. */
export function afterHintKey<R extends Reason>(reason: R): R | undefined {
  return reason.step < stepCountOf(reason.verdict) ? afterStep(reason, 1) : undefined;
}

/** What the board shows in place of the game. */
export function pictureOfReason({ verdict: { grade, seen, square, proof, odds }, step }: Reason): Picture {
  return {
    squares: seen,
    odds,
    drawing: withMove(square, proof ? drawingOfHint(proof, step) : drawingOfOwed(grade)),
  };
}

export function subjectOfReason({ verdict: { proof, square }, step }: Reason): number {
  return proof?.finding.steps[step - 1].numbers.at(0)?.clue ?? proof?.square ?? square;
}

export function announceReason(grid: ShownGrid, { verdict, step }: Reason): void {
  announce(
    verdict.proof ? speakHint(grid, verdict.proof, step) : withPlaces(describeOddsBefore(grid, verdict)),
  );
}

export function ReasonCard({ reason: { verdict, step }, ...props }: HintProps & { reason: Reason }): VNode {
  const { proof, odds, seen } = verdict;
  return (
    <div class="why">
      {proof && <HintCard {...props} hint={proof} step={step} />}
      {odds && [
        <p class="argument">
          <Sentence text={describeOddsBefore(props.grid, verdict)} />
        </p>,
        <OddsLegend grid={props.grid} squares={seen} odds={odds} />,
      ]}
    </div>
  );
}
