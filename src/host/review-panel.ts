import * as vscode from 'vscode';
import { replayOf } from '../engine/replay';
import type { GameRecord } from '../play/record';
import { labelsOf, scoreOf } from '../play/score';
import { createPanel, gameIdIn, tabIcon } from './page';
import { prepareReview, showReview } from './review-view';
import type { Services } from './services';

export const REVIEW_VIEW_TYPE = 'minesweeper.review';

/** The tab that reviews one of the player's own games. A new review takes the place of the last. */
export class ReviewPanel implements vscode.WebviewPanelSerializer {
  private panel?: vscode.WebviewPanel;

  constructor(private readonly services: Services) {}

  /** Without an id: the game on the board if it is over, else the last one that ended. */
  async review(gameId?: string): Promise<void> {
    const record = await this.find(gameId);
    if (record) await this.show(record, () => createPanel(REVIEW_VIEW_TYPE, 'Minesweeper Review'));
    else
      void vscode.window.showInformationMessage(
        gameId ? 'That game can no longer be read.' : 'Minesweeper has no finished game to review yet.',
      );
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    const gameId = gameIdIn(state);
    const record = gameId && (await this.find(gameId));
    if (record) await this.show(record, () => panel);
    else panel.dispose();
  }

  private async find(gameId?: string): Promise<GameRecord | undefined> {
    const { stage, keeper } = this.services;
    const { game } = stage;
    if (game?.isOver && (gameId ?? game.id) === game.id) return game.record;
    const id = gameId ?? (await keeper.archive.all()).at(-1)?.id;
    return id === undefined ? undefined : keeper.archive.find(id);
  }

  private async show(record: GameRecord, openPanel: () => vscode.WebviewPanel): Promise<void> {
    const score = scoreOf(record);
    const labels = [...(record.noGuess ? ['No-guess'] : []), ...labelsOf(score)];
    const replay = { ...replayOf(record), timeMs: record.elapsedMs };
    const result = score.ending === 'abandoned' ? 'unfinished' : score.ending;
    const review = await prepareReview(
      this.services,
      replay,
      { ...score, result },
      { gameId: record.id, labels },
    );
    const previous = this.panel;
    this.panel = openPanel();
    this.panel.iconPath = tabIcon(this.services.extensionUri);
    showReview(this.panel, this.services, record, review);
    previous?.dispose();
  }
}
