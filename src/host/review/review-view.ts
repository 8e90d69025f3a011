import type * as vscode from 'vscode';
import { Board } from '../../engine/board';
import { upToMove, type Game } from '../../engine/game';
import { countBbbv } from '../../engine/measures';
import { modeOf } from '../../engine/mode';
import type { Replay } from '../../engine/replay';
import { startingAfter } from '../../engine/starts';
import {
  fromReviewPage,
  type FromReviewPage,
  type Review,
  type ToReviewPage,
} from '../../protocol/review-page';
import { resultOf } from '../../records/record';
import { fileText } from '../../text/editor';
import { describeJob } from '../../text/game';
import type { Work } from '../../worker/client';
import type { PracticeTab } from '../game/practice-tab';
import { Page } from '../pages/page';
import { addTabView } from '../pages/tab-view';
import type { Services } from '../services';
import { readPreferences } from '../settings';
import { withProgress } from '../worker';

/** `about` is what the game's moves do not tell. */
export async function prepareReview(
  work: Work,
  game: Game,
  { timeMs, ...about }: Omit<Replay, 'game'> & Pick<Review, 'gameId' | 'labels'>,
): Promise<Review> {
  const moves = await withProgress(fileText.grading(), (signal) => work.run('gradeGame', [game], signal));
  const end = Board.after(game);
  const { left, right, chords } = about.clicks;
  const bbbv = game.layout ? countBbbv(game.layout, end.squares) : { bbbv: 0, solvedBbbv: 0 };
  return {
    ...about,
    size: game.rules.size,
    mode: modeOf(game.rules),
    result: resultOf(end),
    measures: { ...bbbv, timeMs, clicks: game.givenMoves.length + left + right + chords },
    start: Board.before(game).squares,
    moves,
  };
}

/** Shows a graded game in a webview: one of ours, or a replay file. */
export function showReview(
  panel: vscode.WebviewPanel,
  services: Services,
  practiceTab: PracticeTab,
  { game, review }: { game: Game; review: Review },
): void {
  const { activeView, work } = services;

  async function receive(message: FromReviewPage): Promise<void> {
    if (message.type === 'ready') {
      page.post({ type: 'review', review, preferences: readPreferences() });
    } else if (message.type === 'stoppedAt') {
      review.shownMoves = message.moves;
    } else if (message.type === 'wantVerdict') {
      const verdict = await withProgress(fileText.grading(), (signal) =>
        work.run('verdictOn', [upToMove(game, message.moves)], signal),
      ).catch(() => undefined);
      page.post({ type: 'verdict', moves: message.moves, verdict });
    } else if (message.type === 'wantOdds') {
      const { size, squares } = Board.after(upToMove(game, message.moves));
      const odds = await withProgress(describeJob('odds'), (signal) =>
        work.run('oddsInPercent', [size, squares], signal),
      ).catch(() => undefined);
      page.post({ type: 'odds', moves: message.moves, odds });
    } else {
      practiceTab.start(startingAfter(game, message.moves));
    }
  }

  const page = new Page<FromReviewPage, ToReviewPage>(panel, services, {
    name: 'review',
    schema: fromReviewPage,
    receive,
  });
  const toggleOdds = (): void => page.post({ type: 'toggleOdds' });
  page.own(...addTabView(activeView, panel, page.focused, { kind: 'review', game, toggleOdds }));
}
