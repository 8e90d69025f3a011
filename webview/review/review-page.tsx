import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { levelOf } from '../../src/engine/levels';
import type { Review } from '../../src/protocol/review-page';
import { hasReason } from '../../src/text/grades';
import { hintText } from '../../src/text/hints';
import { gameName } from '../../src/text/modes';
import { countSlips } from '../../src/text/puzzles';
import { figuresOf, labelName, measuresText, moreFiguresOf, resultName } from '../../src/text/records';
import { describeMove, describePuzzleMove, reviewText } from '../../src/text/review';
import { describeSize, formatTime } from '../../src/text/units';
import { BoardPage } from '../board/board-page';
import { OddsLegend } from '../board/odds-legend';
import { Sentence } from '../board/signs';
import { withSign } from '../hints/drawing';
import { afterBeat, pictureOfReason, ReasonCard, subjectOfReason } from '../hints/reason';
import { Button } from '../ui/buttons';
import { Badges, Disclosure } from '../ui/cards';
import { Figures } from '../ui/figures';
import { Moments } from './moments';
import { Playback } from './playback';
import { squaresAfter } from './playhead';
import type { Props } from './controller';
import { timeMapOf } from './time-map';

function headerOf({ size, result, mode, labels, slips, measures, player, program }: Review): VNode {
  const details = [
    levelOf(size) && describeSize(size),
    formatTime(measures.timeMs, mode),
    mode.puzzle && countSlips(slips),
    player,
    program,
  ];
  return (
    <header class="row">
      <h1>{`${gameName(size, mode)} · ${resultName(result)}`}</h1>
      <Badges labels={labels.map(labelName)} />
      <p class="muted">
        {details.filter(Boolean).map((text, index) => [index > 0 && ' · ', <bdi>{text}</bdi>])}
      </p>
    </header>
  );
}

function Measures({ page, review: { measures, clicks }, showsMoreMeasures = false }: Props): VNode {
  return (
    <div class="measures">
      <Figures figures={figuresOf(measures)} />
      <Disclosure
        title={measuresText.more()}
        isOpen={showsMoreMeasures}
        onToggle={(isOpen) => page.update({ showsMoreMeasures: isOpen })}
      >
        <Figures figures={moreFiguresOf(measures, clicks)} />
      </Disclosure>
    </div>
  );
}

export function ReviewPage(state: Props): VNode {
  const { page, review, preferences, moves, isPlaying, odds, showsTimes, reason } = state;
  const { size } = review;
  const grid = page.board.gridOf(size);
  const move = moves > 0 ? review.moves[moves - 1] : undefined;
  const timeMap = useMemo(() => (showsTimes ? timeMapOf(review) : undefined), [review, showsTimes]);
  const picture = useMemo(
    () =>
      reason
        ? pictureOfReason(size, reason)
        : {
            squares: squaresAfter(review, moves),
            odds,
            ...withSign({ signs: timeMap }, move ? [move.square] : [], 'move'),
          },
    [review, moves, odds, timeMap, reason],
  );
  useLayoutEffect(() => page.focusTimeline(), []);
  return (
    <BoardPage
      page={page}
      state={{
        id: 'review',
        size,
        picture,
        preferences,
        subject: reason ? subjectOfReason(reason) : move?.square,
      }}
      header={headerOf(review)}
    >
      <Playback {...state} />
      <p class="comment argument">
        <span role="status" aria-live={isPlaying ? 'off' : 'polite'}>
          <b>{reviewText.moveTitle(moves, review.moves.length)}</b>{' '}
          {move && <Sentence text={(review.mode.puzzle ? describePuzzleMove : describeMove)(grid, move)} />}
        </span>{' '}
        {move && hasReason(move.grade) && (
          <Button look="link" onClick={() => (reason ? page.showReason(undefined) : void page.askWhy())}>
            {reason ? hintText.hideWhy() : hintText.showWhy()}
          </Button>
        )}
      </p>
      {reason && (
        <ReasonCard
          {...{ reason, grid }}
          keys={preferences.keys}
          onBeat={(by) => page.showReason(afterBeat(reason, by))}
        />
      )}
      {odds && !reason && <OddsLegend grid={grid} squares={picture.squares} odds={odds} />}
      <div class="row">
        {/* A move's reason is drawn on the position before that move. */}
        <Button look="primary" onClick={() => page.host.send('practise', reason ? moves - 1 : moves)}>
          {reviewText.tryFromHere()}
        </Button>
        <Button look="secondary" onClick={() => page.host.send('practise', 0)}>
          {reviewText.replayBoard()}
        </Button>
      </div>
      <Moments {...state} />
      {!review.mode.puzzle && <Measures {...state} />}
    </BoardPage>
  );
}
