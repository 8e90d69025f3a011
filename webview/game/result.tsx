import type { ComponentChild, VNode } from 'preact';
import type { ResultReport } from '../../src/protocol/snapshot';
import { challengeText } from '../../src/text/challenge';
import { dailyText } from '../../src/text/daily';
import { gameText } from '../../src/text/game';
import { describeGrade } from '../../src/text/grades';
import { hintText } from '../../src/text/hints';
import { describeModeResult } from '../../src/text/modes';
import { puzzleText } from '../../src/text/puzzles';
import { describeEnding, describeStanding, labelName, resultFigures } from '../../src/text/records';
import { paragraphOf } from '../../src/text/units';
import { withKey } from '../board/keys';
import { afterStep, ReasonCard } from '../hints/reason';
import { Button } from '../ui/buttons';
import { Badges, Card } from '../ui/cards';
import { Figures, MoreMeasures } from '../ui/figures';
import { board, perform, request, showReason, toggleReason } from './actions';
import { Week } from './days';
import { store, type FromHost, type Own } from './state';

function button(look: string, label: string, act: () => void, title?: string): VNode {
  return (
    <Button look={look} title={title} onClick={act}>
      {label}
    </Button>
  );
}

/** The card at the end of a game. */
export function ResultCard({
  game,
  setup,
  result,
  reason,
  week,
  showsMoreMeasures = false,
}: FromHost & Own & { result: ResultReport }): VNode {
  const { status, labels, mode, puzzle } = game;
  const isDailySolved = mode.daily !== undefined && status === 'won';
  const { verdict, missed, measures } = result;
  const { keys } = setup.preferences;
  const standing = describeStanding(game, result);
  const aboutMode = puzzle ? '' : paragraphOf(...describeModeResult(result));
  const whyButton = (of: 'verdict' | 'hardestStep', label: string): ComponentChild => [
    button('link', reason?.of === of ? hintText.hideWhy() : label, () => toggleReason(of)),
    ' ',
  ];
  const reasonCard = reason && (
    <ReasonCard {...{ reason, keys }} grid={board.grid} onStep={(by) => showReason(afterStep(reason, by))} />
  );
  return (
    <Card look={`result ${status}`}>
      <div class="outcome">
        <div class="row title">
          <h2>{describeEnding(status === 'won')} </h2>
          <Badges labels={labels.map(labelName)} />{' '}
        </div>
        {standing && <p class={result.ranking?.rank === 1 ? 'celebration' : ''}>{standing} </p>}
        {verdict && (
          <p class="verdict">
            {describeGrade(verdict.grade)} {whyButton('verdict', hintText.showWhy())}
          </p>
        )}
        {reason?.of === 'verdict' && reasonCard}
        {(aboutMode || result.logic?.hardestStep) && (
          <p>
            {aboutMode} {result.logic?.hardestStep && whyButton('hardestStep', gameText.showHardestStep())}
          </p>
        )}
        {reason?.of === 'hardestStep' && reasonCard}
        <Figures figures={resultFigures(result, puzzle)} />
        {mode.daily && week && <Week calendar={week} day={mode.daily} />}
      </div>
      <div class="row links">
        {status === 'lost' &&
          button('link', gameText.undo(), () => request('undo'), withKey(gameText.undo(), 'undo', keys))}
        {result.hidesMines && button('link', gameText.showMines(), () => perform('showMines'))}
        {mode.noGuess &&
          !labels.includes('practice') &&
          button('link', challengeText.copy(), () => request('copyChallenge'))}
        {missed && button('link', gameText.practise(missed), () => request('practiseMiss'))}
        {!puzzle && (
          <MoreMeasures
            measures={measures}
            isOpen={showsMoreMeasures}
            onToggle={(isOpen) => store.update({ showsMoreMeasures: isOpen })}
          />
        )}
      </div>
      <div class="row actions">
        {isDailySolved
          ? button('primary', dailyText.share(), () => request('share'))
          : button('primary', puzzle && setup.canChooseLevel ? puzzleText.next() : gameText.playAgain(), () =>
              request('newGame'),
            )}
        {button('secondary', gameText.review(), () => request('review'))}
      </div>
    </Card>
  );
}
