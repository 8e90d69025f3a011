import * as vscode from 'vscode';
import { LiveGame } from '../play/live-game';
import type { Playable } from '../play/playable';
import type { Disposable } from '../play/signal';
import type { GameRequest, PageMessage } from '../protocol';
import { Page } from './page';
import { isOn, onSettingsChanged, openSettings, readPreferences, writeNoGuess } from './settings';
import type { Stage } from './stage';

interface Owner {
  /** Describes a file's board. The game tab has none. */
  caption?: string;
  newGame(): void;
}

/** Shows a game in a webview, and plays the moves that come from it. */
export class GameView {
  private readonly page: Page;
  private shown?: Playable;
  private subscriptions: Disposable[] = [];
  private windowFocused = vscode.window.state.focused;

  constructor(
    readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly stage: Stage,
    private readonly owner: Owner,
  ) {
    this.page = new Page(panel, extensionUri, 'game', (message) => this.receive(message));
    this.page.own(
      panel.onDidChangeViewState(() => this.attend()),
      vscode.window.onDidChangeWindowState(({ focused }) => this.setWindowFocused(focused)),
      onSettingsChanged(() => {
        this.postPreferences();
        this.attend();
      }),
      {
        dispose: () => {
          this.release();
          stage.leave(this);
        },
      },
    );
    // What is posted now is part of the page, which draws it without waiting for the answer to `ready`.
    this.postPreferences();
  }

  /** Undefined for a position under analysis, which has no clock. */
  private get game(): LiveGame | undefined {
    return this.shown instanceof LiveGame ? this.shown : undefined;
  }

  show(shown: Playable): void {
    this.release();
    this.shown = shown;
    this.stage.update(this, shown);
    this.attend();
    this.subscriptions = [shown.changed.on(() => this.postGame())];
    if (this.game)
      this.subscriptions.push(
        this.game.ticked.on(() => this.page.post({ type: 'clock', clock: shown.snapshot.clock })),
      );
    this.postGame();
  }

  private release(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
    this.game?.leave(this);
  }

  private setWindowFocused(focused: boolean): void {
    this.windowFocused = focused;
    this.attend();
  }

  private attend(): void {
    const { active } = this.panel;
    this.game?.attend(this, !isOn('autoPause') || (active && this.windowFocused));
    if (active && this.shown)
      this.stage.enter(this, { shown: this.shown, reveal: () => this.panel.reveal() });
    // A file that is merely open must not keep the window's own game out of reach.
    else if (this.owner.caption && !this.game?.isUnderWay) this.stage.leave(this);
  }

  private async receive(message: PageMessage): Promise<void> {
    if (message.type === 'ready') {
      this.postPreferences();
      this.postGame();
    } else if (message.type === 'move' && message.gameId === this.shown?.id) {
      this.shown.play(message.gesture, message.square, message.gesture === 'flag' && isOn('questionMarks'));
    } else if (message.type === 'request') {
      await this.answer(message.request);
    }
  }

  private answer(request: GameRequest): unknown {
    const { game, shown } = this;
    const answers: Record<GameRequest, () => unknown> = {
      newGame: () => this.newGame(),
      toggleNoGuess: () => writeNoGuess(!shown?.snapshot.noGuess).then(() => this.owner.newGame()),
      togglePause: () => game?.setPaused(game.pause !== 'player'),
      windowLeft: () => this.setWindowFocused(false),
      windowEntered: () => this.setWindowFocused(true),
      resume: () => {
        this.setWindowFocused(true);
        game?.setPaused(false);
      },
      hint: () => shown?.hint(),
      toggleOdds: () => shown?.toggleOdds(),
      cancelWork: () => shown?.errands.cancel(),
      classic: () => game?.acceptOffer('classic'),
      fewerMines: () => game?.acceptOffer('fewerMines'),
      editKeys: () => openSettings('minesweeper.keys'),
    };
    return answers[request]();
  }

  /** The page holds back its moves until it hears how this went. */
  private newGame(): void {
    try {
      this.owner.newGame();
    } finally {
      this.page.post({ type: 'newGameAnswered' });
    }
  }

  private postPreferences(): void {
    this.page.post({ type: 'preferences', preferences: readPreferences(), caption: this.owner.caption });
  }

  private postGame(): void {
    if (this.shown) this.page.post({ type: 'game', game: this.shown.snapshot });
  }
}
