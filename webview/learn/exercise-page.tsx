import backIcon from '@vscode/codicons/src/icons/arrow-left.svg';
import wrongIcon from '@vscode/codicons/src/icons/info.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import rightIcon from '@vscode/codicons/src/icons/pass.svg';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ExerciseView } from '../../src/protocol/learn-page';
import type { Preferences } from '../../src/settings/settings';
import { gameText } from '../../src/text/game';
import { headingOf, learnText } from '../../src/text/learn';
import { countMinesLeft } from '../../src/text/units';
import { MINE_ICON } from '../board/artwork';
import { BoardPage } from '../board/board-page';
import { withKey } from '../board/keys';
import { OddsLegend } from '../board/odds-legend';
import { Sentence } from '../board/signs';
import { middleOfSpotlight } from '../board/square-look';
import { HintCard } from '../hints/hint-card';
import { Button, Icon, onFirstClick, ToolButton } from '../ui/buttons';
import { Card } from '../ui/cards';
import { board, focusExercise, perform } from './actions';
import { pictureOf } from './picture';
import { host } from './state';
import { controlsOf, feedbackOf, taskOf } from './words';

interface Props {
  view: ExerciseView;
  preferences: Preferences;
}

const goOn = onFirstClick(() => perform('next'));

function Header({ view, preferences }: Props): VNode {
  const { title, note } = headingOf(view.topic);
  return (
    <header class="row">
      <ToolButton
        label={learnText.back()}
        icon={backIcon}
        onClick={() => host.send({ type: 'go', place: { kind: 'overview' } })}
      />
      <div class="titles">
        <h1>{title}</h1> <span class="muted">{note}</span>
      </div>
      <span class="counter">
        <Icon markup={MINE_ICON} />
        <span>{countMinesLeft(view.minesLeft)}</span>
      </span>
      <ToolButton
        label={gameText.hint()}
        title={withKey(gameText.hint(), 'hint', preferences.keys)}
        icon={hintIcon}
        onClick={() => perform('hint')}
      />
      <Button look="tool" onClick={goOn}>
        {learnText.skip()}
      </Button>
    </header>
  );
}

function FeedbackCard({ view }: Pick<Props, 'view'>): VNode {
  const { topic, feedback, isDone } = view;
  const lesson = topic.kind === 'lesson' ? topic : undefined;
  const isRight = feedback?.kind === 'right' || feedback?.kind === 'safest-guess';
  return (
    <Card look={isRight ? 'feedback right' : 'feedback'}>
      <Icon markup={isRight ? rightIcon : wrongIcon} />
      <p>{feedbackOf(view)}</p>
      <div class="row">
        {isDone && lesson?.id === 'whole-board' && (
          <Button look="secondary" onClick={() => host.send({ type: 'newGame' })}>
            {learnText.playGame()}
          </Button>
        )}
        {isDone && (
          <Button look="primary" id="next" onClick={goOn}>
            {lesson && lesson.number === lesson.count ? learnText.finish() : learnText.next()}
          </Button>
        )}
      </div>
    </Card>
  );
}

/** A lesson or a drill, on the same board and with the same controls as a game. */
export function ExercisePage({ view, preferences }: Props): VNode {
  const { id, size, squares, topic, clues, help, feedback, isDone } = view;
  const grid = board.gridOf(size);
  const picture = useMemo(() => pictureOf(view), [view]);
  useLayoutEffect(() => {
    if (document.hasFocus()) focusExercise();
  }, [id, isDone]);
  const start = {
    zoom: board.viewpoint.zoom,
    cursor: topic.kind === 'own' ? middleOfSpotlight(size, topic.square) : (clues.at(0) ?? 0),
  };
  return (
    <BoardPage
      board={board}
      state={{ id, size, start, picture, preferences, help, isOver: isDone }}
      header={<Header {...{ view, preferences }} />}
      isWon={isDone}
    >
      {picture.odds && <OddsLegend grid={grid} squares={squares} odds={picture.odds} />}
      {feedback && <FeedbackCard view={view} />}
      {help.hint && (
        <HintCard
          grid={grid}
          keys={preferences.keys}
          hint={help.hint}
          step={help.hintStep}
          canAct={!isDone}
          onStep={(by) => perform(by > 0 ? 'hint' : 'previousHintStep')}
        />
      )}
      {!isDone && (
        <Card look="task">
          <p class="argument">
            <Sentence text={taskOf(view, grid)} />
          </p>
          {/* A hint has its own word on the keys. But a wrong click may come from not knowing how to flag. */}
          {(!help.hint || feedback) && <small class="muted">{controlsOf(view, preferences)}</small>}
        </Card>
      )}
    </BoardPage>
  );
}
