import type * as vscode from 'vscode';
import { Board } from '../engine/board';
import { isFinished, type Game } from '../engine/game';
import { levelName, levelOf } from '../engine/levels';
import type { Replay } from '../engine/replay';
import { describeSize, formatSeconds } from '../engine/words';
import type { Summary } from '../formats';
import { recordFrom } from '../play/record';
import type { PageMessage, Review } from '../protocol';
import { Page } from './page';
import type { Services } from './services';
import { readPreferences } from './settings';
import { withProgress } from './worker';

const RESULTS = { won: 'Won', lost: 'Lost', unfinished: 'Unfinished' };

export async function prepareReview(
  { worker }: Services,
  replay: Replay,
  summary: Summary,
  about: Pick<Review, 'gameId' | 'labels'>,
): Promise<Review> {
  const { game, pointer, player, program } = replay;
  const { result = 'unfinished', bbbv = 0, timeMs = 0 } = summary;
  const graded = await withProgress('Grading the game…', (signal) =>
    worker.run('reviewOf', [{ ...replay, pointer: undefined }], signal),
  );
  const details = [
    levelOf(summary) && describeSize(summary),
    `3BV ${bbbv}`,
    formatSeconds(timeMs),
    player,
    program,
  ];
  return {
    ...about,
    ...graded,
    title: `${levelName(summary)} · ${RESULTS[result]}`,
    details: details.filter((text): text is string => Boolean(text)),
    size: game.size,
    timeMs,
    pointer,
  };
}

function firstMoves(game: Game, count: number): Game {
  return { ...game, moves: game.moves.slice(0, count) };
}

/** From the end of a game, practice starts just before its last move. */
function practiceStart(game: Game, moves: number): Game {
  if (moves === 0) return { ...game, moves: [], flagsStopCascade: false };
  const start = firstMoves(game, moves);
  return isFinished(Board.after(start).status) ? firstMoves(game, start.moves.length - 1) : start;
}

/** Shows a graded game in a webview: one of ours, or a replay file. */
export function showReview(panel: vscode.WebviewPanel, services: Services, game: Game, review: Review): void {
  const { extensionUri, stage, worker, gamePanel } = services;

  async function receive(message: PageMessage): Promise<void> {
    if (message.type === 'ready') {
      page.post({ type: 'preferences', preferences: readPreferences() });
      page.post({ type: 'review', review });
    } else if (message.type === 'wantOdds') {
      const { squares } = Board.after(firstMoves(game, message.moves));
      const odds = await withProgress('Working out the probabilities…', (signal) =>
        worker.run('risksOf', [game.size, squares], signal),
      ).catch(() => undefined);
      page.post({ type: 'reviewOdds', moves: message.moves, odds });
    } else if (message.type === 'practise') {
      gamePanel.play(recordFrom(practiceStart(game, message.moves), 'practice'));
    }
  }

  const page = new Page(panel, extensionUri, 'review', receive);
  page.own(
    panel.onDidChangeViewState(() => stage.review(game, panel.active)),
    { dispose: () => stage.review(game, false) },
  );
  stage.review(game, panel.active);
}
