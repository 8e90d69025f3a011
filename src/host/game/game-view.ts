import * as vscode from 'vscode';
import { Disposables } from '../../base/disposable';
import {
  fromGamePage,
  type FromGamePage,
  type GameSetup,
  type ToGamePage,
  type ViewRequest,
} from '../../protocol/game-page';
import type { Content, View } from '../active-view';
import { Page } from '../pages/page';
import type { Services } from '../services';
import { isOn, onSettingsChanged, openSettings, readPreferences, writeNoGuess } from '../settings';

type PlayableContent = Exclude<Content, { kind: 'review' }>;

/** The tab that a view is in. */
interface Owner extends Omit<GameSetup, 'preferences'> {
  newGame(): void;
  /** The page has loaded, and hands back the note that it was last given to keep. */
  pageLoaded?(note: unknown): Promise<void>;
}

/** Shows a game or an analysis in a webview, and plays the moves that come from it. */
export class GameView implements View {
  content: PlayableContent | undefined;
  readonly page: Page<FromGamePage, ToGamePage>;
  private readonly subscriptions = new Disposables();
  /** As the page last reported. The editor cannot tell: a tab stays active while the focus is in a shell. */
  private isAtBoard = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private readonly services: Services,
    private readonly owner: Owner,
  ) {
    const { activeView } = services;
    this.page = new Page(panel, services, {
      name: 'game',
      schema: fromGamePage,
      receive: (message) => this.receive(message),
    });
    this.page.own(
      this.page.focused.on(() => activeView.update(this, true)),
      this.page.vanished.on(() => this.attend(false)),
      panel.onDidChangeViewState(() => {
        // A page that is destroyed may not get to say that the player has left.
        if (!panel.visible) this.attend(false);
        activeView.update(this, panel.active);
      }),
      onSettingsChanged(() => {
        this.postSetup();
        // `autoPause` may have changed.
        this.content?.game.attend(this, this.isAtBoard);
      }),
      {
        dispose: () => {
          activeView.remove(this);
          this.release();
        },
      },
    );
    activeView.update(this, panel.active);
    // What is posted now is part of the page, which draws it without waiting for the answer to `ready`.
    this.postSetup();
  }

  get isVisible(): boolean {
    return this.panel.visible;
  }

  /**
   * Revealing a page that has the focus would take it away for a moment, and cover the board. The page is asked,
   * since a click on the status bar can arrive before the news that it took the focus.
   */
  reveal(): void {
    if (this.isAtBoard) this.page.post({ type: 'checkFocus' });
    else this.panel.reveal();
  }

  show(content: PlayableContent): void {
    const { game } = content;
    this.release();
    this.content = content;
    game.attend(this, this.isAtBoard);
    this.subscriptions.add(
      game.changed.on(() => this.postGame()),
      game.ticked.on((elapsedMs) => this.page.post({ type: 'clock', elapsedMs })),
    );
    this.postGame();
    this.services.activeView.update(this, false);
  }

  private release(): void {
    this.subscriptions.dispose();
    this.content?.game.closeView(this);
  }

  private attend(isAtBoard: boolean): void {
    if (this.isAtBoard === (isAtBoard && this.panel.visible)) return;
    this.isAtBoard = !this.isAtBoard;
    this.content?.game.attend(this, this.isAtBoard);
  }

  private async receive(message: FromGamePage): Promise<void> {
    const game = this.content?.game;
    if ('awakeMs' in message && this.isAtBoard) game?.hear(message.awakeMs);
    if ('gameId' in message && message.gameId !== game?.id) return;
    switch (message.type) {
      case 'ready':
        // The page before this one may have gone without a word.
        this.attend(false);
        this.postSetup();
        this.postGame();
        await this.owner.pageLoaded?.(message.note);
        break;
      case 'presence':
        this.attend(message.isAtBoard);
        break;
      case 'move':
        game?.play(message.gesture, message.square, message.gesture === 'flag' && isOn('questionMarks'));
        break;
      case 'action':
        game?.perform(message.action);
        break;
      case 'request':
        await this.answer(message.request);
    }
  }

  private async answer(request: ViewRequest): Promise<void> {
    const game = this.content?.game;
    if (request === 'newGame') {
      this.newGame();
    } else if (request === 'toggleNoGuess') {
      await writeNoGuess(!game?.snapshot.noGuess);
      this.owner.newGame();
    } else if (request === 'reveal') {
      this.panel.reveal();
    } else if (request === 'editKeys') {
      await openSettings('minesweeper.keys');
    } else if (request === 'review') {
      await vscode.commands.executeCommand('minesweeper.reviewGame', game?.id);
    } else {
      await vscode.commands.executeCommand('minesweeper.chooseDifficulty');
    }
  }

  /** The page holds back its moves until it hears how this went. */
  private newGame(): void {
    try {
      this.owner.newGame();
    } finally {
      this.page.post({ type: 'newGameAnswered' });
    }
  }

  private postSetup(): void {
    const { canChooseLevel, bbbv } = this.owner;
    this.page.post({ type: 'setup', setup: { preferences: readPreferences(), canChooseLevel, bbbv } });
  }

  private postGame(): void {
    if (this.content) this.page.post({ type: 'game', game: this.content.game.snapshot });
  }
}
