import * as vscode from 'vscode';
import type { LiveGame } from '../play/live-game';
import type { GameRequest, PageMessage } from '../protocol';
import { Page } from './page';
import { isOn, onSettingsChanged, openSettings, readPreferences } from './settings';
import type { Stage } from './stage';

/** Shows a game in a webview, and plays the moves that come from it. */
export class GameView {
  private readonly page: Page;
  private game?: LiveGame;
  private gameSubscriptions?: vscode.Disposable;
  private windowFocused = vscode.window.state.focused;

  constructor(
    readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly stage: Stage,
    private readonly newGame: () => unknown,
  ) {
    this.page = new Page(panel, extensionUri, 'game', (message) => this.receive(message));
    this.page.own(
      panel.onDidChangeViewState(() => this.attend()),
      vscode.window.onDidChangeWindowState(({ focused }) => {
        this.windowFocused = focused;
        this.attend();
      }),
      onSettingsChanged(() => {
        this.postPreferences();
        this.attend();
      }),
      { dispose: () => this.release() },
    );
  }

  show(game: LiveGame): void {
    this.release();
    this.game = game;
    this.gameSubscriptions = vscode.Disposable.from(
      game.changed.on(() => this.postGame()),
      game.ticked.on(() => this.page.post({ type: 'clock', clock: game.snapshot.clock })),
    );
    this.attend();
  }

  private release(): void {
    this.gameSubscriptions?.dispose();
    this.game?.leave(this);
    this.stage.leave(this);
    this.game = undefined;
  }

  private attend(): void {
    if (!this.game) return;
    const { active } = this.panel;
    this.game.attend(this, !isOn('autoPause') || (active && this.windowFocused));
    if (active) this.stage.enter(this, this.game, () => this.panel.reveal());
  }

  private async receive(message: PageMessage): Promise<void> {
    if (message.type === 'ready') {
      this.postPreferences();
      this.postGame();
    } else if (message.type === 'move') {
      if (message.gameId !== this.game?.id) return;
      this.game.play(message.gesture, message.square, message.gesture === 'flag' && isOn('questionMarks'));
    } else if (message.type === 'request') {
      await this.answer(message.request);
    }
  }

  private async answer(request: GameRequest): Promise<void> {
    const { game } = this;
    switch (request) {
      case 'newGame':
        try {
          await this.newGame();
        } finally {
          this.page.post({ type: 'newGameAnswered' });
        }
        break;
      case 'togglePause':
        game?.setPaused(game.snapshot.pause !== 'player');
        break;
      case 'resume':
        // In a browser, a click straight into the page can bring the focus back without the window noticing.
        this.windowFocused = true;
        this.attend();
        game?.setPaused(false);
        break;
      case 'editKeys':
        await openSettings('minesweeper.keys');
    }
  }

  private postPreferences(): void {
    this.page.post({ type: 'preferences', preferences: readPreferences() });
  }

  private postGame(): void {
    if (this.game) this.page.post({ type: 'game', game: this.game.snapshot });
  }
}
