import type * as vscode from 'vscode';
import { Board } from '../../engine/board';
import { upToMove, type Game } from '../../engine/game';
import { modeOf } from '../../engine/mode';
import type { Progress } from '../../engine/progress';
import type { Credits, Replay } from '../../engine/replay';
import { MINE, WRONG_FLAG } from '../../engine/square';
import { startingAfter } from '../../engine/starts';
import {
  fromReviewPage,
  type FromReviewPage,
  type Review,
  type ToReviewPage,
} from '../../protocol/review-page';
import { resultOf } from '../../records/record';
import { measuresOf } from '../../records/score';
import { bestGameLike } from '../../records/statistics';
import { fileText } from '../../text/editor';
import { describeJob } from '../../text/game';
import type { Work } from '../../worker/client';
import type { PracticeTab } from '../game/practice-tab';
import { Page } from '../pages/page';
import { addTabView } from '../pages/tab-view';
import type { Services } from '../services';
import { readPreferences } from '../settings';
import { withProgress } from '../worker';

/** A game that is ready to be shown. */
export interface GradedGame {
  game: Game;
  credits: Credits;
  review: Review;
}

/** `about` is what the game's moves do not tell. */
export async function prepareReview(
  work: Work,
  game: Game,
  { timeMs, pointer, gameId, labels, ...credits }: Omit<Replay, 'game'> & Pick<Review, 'gameId' | 'labels'>,
): Promise<GradedGame> {
  const [moves, { steps }] = await withProgress(fileText.grading(), (signal) =>
    Promise.all([work.run('gradeGame', [game], signal), work.run('progressOf', [game], signal)]),
  );
  const end = Board.after(game);
  const { player, program, clicks } = credits;
  // A lost no-guess board can be played again from here, so it keeps its other mines to itself.
  const last = game.rules.noGuess ? moves.at(-1) : undefined;
  if (last)
    last.changes = last.changes.filter((change) => change % 16 !== MINE && change % 16 !== WRONG_FLAG);
  const review = {
    gameId,
    labels,
    player,
    program,
    clicks,
    pointer,
    moves,
    size: game.rules.size,
    mode: modeOf(game.rules),
    result: resultOf(end),
    measures: measuresOf(game, timeMs, clicks),
    start: Board.before(game).squares,
    progress: steps.slice(game.givenMoves.length),
  };
  return { game, credits, review };
}

/** How the player's best game on the same level went, unless that is the game under review. */
async function bestPaceFor(
  { library, work }: Services,
  { size, mode, gameId }: Review,
): Promise<Progress[] | undefined> {
  const best = bestGameLike({ ...size, ...mode }, await library.all());
  const record = best && best.id !== gameId ? await library.find(best.id) : undefined;
  return record && (await work.run('progressOf', [record])).steps;
}

/** Shows a graded game in a webview: one of ours, or a replay file. */
export function showReview(
  panel: vscode.WebviewPanel,
  services: Services,
  practiceTab: PracticeTab,
  { game, credits, review }: GradedGame,
): void {
  const { activeView, work } = services;

  async function receive(message: FromReviewPage): Promise<void> {
    if (message.type === 'ready') {
      page.post({ type: 'review', review, preferences: readPreferences() });
    } else if (message.type === 'wantBestPace') {
      page.post({ type: 'bestPace', progress: await bestPaceFor(services, review) });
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
      practiceTab.start(await work.run('withTrueMode', [startingAfter(game, message.moves)]));
    }
  }

  const page = new Page<FromReviewPage, ToReviewPage>(panel, services, {
    name: 'review',
    schema: fromReviewPage,
    receive,
  });
  const toggleOdds = (): void => page.post({ type: 'toggleOdds' });
  page.own(...addTabView(activeView, panel, page.focused, { kind: 'review', game, credits, toggleOdds }));
}
