import * as vscode from 'vscode';
import { Disposables } from '../../base/disposable';
import {
  fromGamePage,
  type EndedTask,
  type FromGamePage,
  type GameSetup,
  type ToGamePage,
  type ViewRequest,
} from '../../protocol/game-page';
import type { GameRecord } from '../../records/record';
import type { Content, View } from '../active-view';
import { Page } from '../pages/page';
import type { Surface } from '../pages/surface';
import type { Services } from '../services';
import { isOn, onSettingsChanged, openSettings, readPreferences } from '../settings';
import { calendarOf, copyLineOfDay } from './daily';

type PlayableContent = Extract<Content, { kind: 'game' | 'analysis' }>;

/** What a view belongs to: the window's own game, practice or a file. */
interface Owner extends Omit<GameSetup, 'preferences'> {
  newGame(): void;
  /** Shows another game in place of the one that has ended. */
  start?(record: GameRecord): void;
  /** The page has loaded, and hands back the note that it was last given to keep. */
  pageLoaded?(note: unknown): Promise<void>;
}

/** Shows a game or an analysis in a webview, and plays the moves that come from it. */
export class GameView implements View {
  content: PlayableContent | undefined;
  readonly page: Page<FromGamePage, ToGamePage>;
  private readonly subscriptions = new Disposables();
  /** As the page last reported. The editor cannot tell: a tab stays active while the focus is in a shell. */
  isAtBoard = false;
  private goToTask?: () => unknown;
  private wantsControls = false;

  constructor(
    private readonly surface: Surface,
    private readonly services: Services,
    private readonly owner: Owner,
  ) {
    const { activeView } = services;
    this.page = new Page(surface, services, {
      name: 'game',
      schema: fromGamePage,
      receive: (message) => this.receive(message),
    });
    this.page.own(
      this.page.focused.on(() => activeView.update(this, true)),
      this.page.vanished.on(() => this.attend(false)),
      surface.onDidChangeViewState(() => {
        // A page that is destroyed may not get to say that the player has left.
        if (!surface.visible) this.attend(false);
        activeView.update(this, surface.active);
      }),
      onSettingsChanged(() => {
        this.postSetup();
        this.postGame();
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
    activeView.update(this, surface.active);
    // What is posted now is part of the page, which draws it without waiting for the answer to `ready`.
    this.postSetup();
  }

  get isVisible(): boolean {
    return this.surface.visible;
  }

  /**
   * Revealing a page that has the focus would take it away for a moment, and cover the board. The page is asked,
   * since a click on the status bar can arrive before the news that it took the focus.
   */
  reveal(): void {
    if (this.isAtBoard) this.page.post({ type: 'checkFocus' });
    else this.surface.reveal();
  }

  tellOfTask(task: EndedTask, goThere: () => unknown): void {
    if (!this.isAtBoard) return;
    this.goToTask = goThere;
    this.page.post({ type: 'taskEnded', task });
  }

  /** A page that is still loading, or has yet to get the focus, is asked once the player is at it. */
  showControls(): void {
    this.wantsControls = !this.isAtBoard;
    if (this.isAtBoard) this.page.post({ type: 'showControls' });
    else this.reveal();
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
    if (this.isAtBoard === (isAtBoard && this.surface.visible)) return;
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
        if (this.wantsControls && this.isAtBoard) this.showControls();
        break;
      case 'move':
        game?.play(message.gesture, message.square, {
          questionMarks: isOn('questionMarks'),
          clickToFlag: isOn('clickToFlag'),
        });
        break;
      case 'action':
        game?.perform(message.action);
        break;
      case 'request':
        await this.answer(message.request);
        break;
      case 'playDay':
        await vscode.commands.executeCommand('minesweeper.dailyBoard', message.day);
    }
  }

  private async answer(request: ViewRequest): Promise<void> {
    const game = this.content?.game;
    const day = game?.snapshot.mode.daily;
    const answers: Record<ViewRequest, () => unknown> = {
      newGame: () => this.newGame(),
      reveal: () => this.surface.reveal(),
      editKeys: () => openSettings('minesweeper.keys'),
      review: () => vscode.commands.executeCommand('minesweeper.reviewGame', game?.id),
      learn: () => vscode.commands.executeCommand('minesweeper.learn', 'course'),
      practiseMiss: () => vscode.commands.executeCommand('minesweeper.learn', game?.id),
      undo: () => this.undo(),
      calendar: async () =>
        this.page.post({ type: 'calendar', calendar: await calendarOf(this.services, day) }),
      copyResult: () => copyLineOfDay(this.services, day),
      chooseDifficulty: () => vscode.commands.executeCommand('minesweeper.chooseDifficulty'),
      resumePrevious: () => vscode.commands.executeCommand('minesweeper.resumePreviousGame'),
      goToTask: () => {
        if (this.content?.kind === 'game') this.content.game.setPaused(true);
        return this.goToTask?.();
      },
    };
    await answers[request]();
  }

  private async undo(): Promise<void> {
    const { content } = this;
    const record = content?.kind === 'game' ? await content.game.undone() : undefined;
    // The player may have gone on meanwhile, or have asked twice.
    if (record && content === this.content) this.owner.start?.(record);
  }

  /** The page holds back its moves until it hears how this went. */
  newGame(): void {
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
    const { content } = this;
    const solvedBbbv = content?.kind === 'game' && isOn('showSpeed') ? content.game.solvedBbbv : undefined;
    if (content) this.page.post({ type: 'game', game: content.game.snapshot, solvedBbbv });
  }
}
