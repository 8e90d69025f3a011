import * as vscode from 'vscode';
import { LiveGame } from '../play/live-game';
import type { Playable } from '../play/playable';
import type { Disposable } from '../play/signal';
import type { GameRequest, PageMessage } from '../protocol';
import { Page } from './page';
import { isOn, onSettingsChanged, openSettings, readPreferences, writeNoGuess } from './settings';
import type { Stage } from './stage';

interface Owner {
  isFile: boolean;
  newGame(): unknown;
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
      vscode.window.onDidChangeWindowState(({ focused }) => {
        this.windowFocused = focused;
        this.attend();
      }),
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

  private attend(): void {
    const { active } = this.panel;
    this.game?.attend(this, !isOn('autoPause') || (active && this.windowFocused));
    if (active && this.shown)
      this.stage.enter(this, { shown: this.shown, reveal: () => this.panel.reveal() });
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
      togglePause: () => game?.setPaused(game.snapshot.pause !== 'player'),
      resume: () => {
        // In a browser, a click straight into the page can bring the focus back without the window noticing.
        this.windowFocused = true;
        this.attend();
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
  private async newGame(): Promise<void> {
    try {
      await this.owner.newGame();
    } finally {
      this.page.post({ type: 'newGameAnswered' });
    }
  }

  private postPreferences(): void {
    this.page.post({ type: 'preferences', preferences: readPreferences(), isFile: this.owner.isFile });
  }

  private postGame(): void {
    if (this.shown) this.page.post({ type: 'game', game: this.shown.snapshot });
  }
}
