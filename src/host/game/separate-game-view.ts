import type * as vscode from 'vscode';
import { upToMove } from '../../engine/game';
import type { LiveGame } from '../../play/live-game';
import { recordOf, type GameRecord } from '../../records/record';
import type { Services } from '../services';
import { GameView } from './game-view';

/** A view with a game of its own, apart from the window's: practice, or a file's board. New Game starts it again. */
export class SeparateGameView {
  readonly view: GameView;
  game?: LiveGame;
  /** What New Game starts again, once an undo has put another position in its place. */
  private beforeUndo?: GameRecord;
  private isClosed = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private readonly services: Services,
    bbbv?: number,
  ) {
    this.view = new GameView(panel, services, {
      canChooseLevel: false,
      bbbv,
      newGame: () => this.restart(),
      start: (record) => this.goOnAfterUndo(record),
    });
    panel.onDidDispose(() => {
      this.isClosed = true;
      if (this.game) services.session.close(this.game);
    });
  }

  start(record: GameRecord): void {
    if (!this.isClosed) this.show(this.services.session.open(record));
  }

  /** Shows a stored game. Returns false if it is gone. */
  async resume(id: string): Promise<boolean> {
    const { openGames } = this.services;
    const game = await openGames.reopen(id);
    if (game && (this.isClosed || game === this.game)) openGames.close(game);
    else if (game) this.show(game);
    return game !== undefined;
  }

  private goOnAfterUndo(record: GameRecord): void {
    const first = this.beforeUndo ?? this.game?.record;
    this.start(record);
    this.beforeUndo = first;
  }

  private restart(): void {
    const record = this.beforeUndo ?? this.game?.record;
    if (!record) return;
    this.start({ ...recordOf(upToMove(record, 0), record.origin), file: record.file });
  }

  private show(game: LiveGame): void {
    const leaving = this.game;
    this.game = game;
    this.beforeUndo = undefined;
    this.view.show({ kind: 'game', game });
    if (leaving) this.services.session.leave(leaving);
  }
}
