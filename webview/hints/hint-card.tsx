import backIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import type { VNode } from 'preact';
import type { ShownGrid } from '../../src/engine/orientation';
import type { ShownHint } from '../../src/protocol/snapshot';
import type { KeyBinding } from '../../src/settings/keys';
import { describeHint, headingOf, hintText } from '../../src/text/hints';
import { withKey } from '../board/keys';
import { Sentence } from '../board/signs';
import { Button, Icon, onFirstClick, ToolButton } from '../ui/buttons';
import { Card } from '../ui/cards';
import './hints.css';

export interface HintProps {
  grid: ShownGrid;
  keys: KeyBinding[];
  onStep: (by: 1 | -1) => void;
}

/** The words of a hint or of a verdict's proof, one step at a time. With `onFollow`, the answer has a button that plays it. */
export function HintCard({
  grid,
  keys,
  onStep,
  hint,
  step,
  onFollow,
}: HintProps & { hint: ShownHint; step: number; onFollow?: () => void }): VNode {
  const stepCount = 'finding' in hint ? hint.finding.steps.length : 0;
  const hasSteps = step > 0 && stepCount > 1;
  return (
    <Card look="hint">
      <div class="heading">
        <Icon markup={hintIcon} />
        <b>{headingOf(hint, step)}</b>{' '}
        {stepCount > 0 && step === 0 && (
          <Button look="link" onClick={() => onStep(1)}>
            {withKey(hintText.showAnswer(), 'hint', keys)}
          </Button>
        )}
        {onFollow && step === stepCount && (
          <Button
            look="link"
            title={withKey(hintText.follow(), 'open', keys)}
            onClick={onFirstClick(onFollow)}
          >
            {hintText.follow()}
          </Button>
        )}
        {hasSteps && [
          <ToolButton
            label={hintText.previousStep()}
            icon={backIcon}
            aria-disabled={step <= 1}
            onClick={() => onStep(-1)}
          />,
          <ToolButton
            label={hintText.nextStep()}
            icon={nextIcon}
            title={withKey(hintText.nextStep(), 'hint', keys)}
            onClick={() => onStep(1)}
          />,
        ]}
      </div>
      <p class="argument">
        <Sentence text={describeHint(grid, hint, step)} />
      </p>
    </Card>
  );
}
