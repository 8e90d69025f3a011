// The commands that act on the board in front. Each acts on what the player is looking at, or says why it cannot.
import * as vscode from 'vscode';
import type { LiveGame } from '../../play/live-game';
import { refusals } from '../../text/editor';
import { puzzleText } from '../../text/puzzles';
import { liveGameIn, revealUnlessAtBoard, type Content, type View } from '../active-view';
import type { Services } from '../services';
import { inform, Refusal } from '../workbench/notifications';
import { FOCUS_REPORT_MS } from '../workbench/window-focus';
import type { MainGame } from './main-game';

function checkTakesHelp({ snapshot }: LiveGame): void {
  if (!snapshot.can.askForHelp) throw new Refusal(snapshot.result ? refusals.gameOver() : refusals.paused());
}

export class BoardCommands {
  constructor(
    private readonly services: Services,
    private readonly mainGame: MainGame,
  ) {}

  /** Brings back a game in whichever view has it: by default the one that the player was at last. */
  async showGame(game = this.services.activeView.game): Promise<View | undefined> {
    const view = game && this.services.activeView.viewOf(game.id);
    view?.reveal();
    return view ?? this.mainGame.show();
  }

  /**
   * What the player is looking at. With no board in sight, that is their game once it is shown. They are asked
   * first if it is under way, since help would mark it as assisted.
   */
  async front(): Promise<{ view: View; content: Content }> {
    const { activeView } = this.services;
    if (activeView.last?.isText && !activeView.last.isVisible)
      await new Promise<void>((resolve) => this.services.time.after(FOCUS_REPORT_MS, resolve));
    let view = activeView.front;
    if (!view) {
      const hasAsked = activeView.game?.isUnderWay === true;
      if (hasAsked && !(await inform(refusals.noBoardInView(), refusals.showGame())))
        throw new vscode.CancellationError();
      view = await this.showGame();
      // After a reload, it was not known until now that there is such a game.
      if (!hasAsked && liveGameIn(view)?.isUnderWay) throw new Refusal(refusals.gameShownFirst());
    }
    if (!view?.content) throw new vscode.CancellationError();
    return { view, content: view.content };
  }

  async hint(): Promise<void> {
    const { view, content } = await this.front();
    if (content.kind === 'review') throw new Refusal(refusals.noHintInReview());
    if (content.kind === 'game') checkTakesHelp(content.game);
    revealUnlessAtBoard(view);
    if (content.kind === 'training') content.hint();
    else content.game.perform('hint');
  }

  async toggleOdds(): Promise<void> {
    const { view, content } = await this.front();
    if (content.kind === 'training') throw new Refusal(refusals.notInLearn());
    if (content.kind === 'game' && content.game.record.rules.puzzle) throw new Refusal(puzzleText.noOdds());
    if (content.kind === 'game') checkTakesHelp(content.game);
    if (view.isText) await this.mainGame.show();
    else revealUnlessAtBoard(view);
    if (content.kind === 'review') content.toggleOdds();
    else content.game.perform('toggleOdds');
  }

  async showControls(): Promise<void> {
    const { front } = this.services.activeView;
    if (front?.showControls) revealUnlessAtBoard(front);
    (front?.showControls ? front : await this.mainGame.show())?.showControls?.();
  }

  /** With no board in sight this pauses the game in the status bar, whose clock may be running. */
  pause(): void {
    const { front, game: lastGame } = this.services.activeView;
    const game = front ? liveGameIn(front) : lastGame;
    if (!game) throw new Refusal(front ? refusals.noClockHere() : refusals.noBoardInView());
    if (game.status !== 'playing')
      throw new Refusal(game.isOver ? refusals.gameOver() : refusals.notStarted());
    game.setPaused(true);
  }

  async resume(): Promise<void> {
    const { activeView } = this.services;
    const game = liveGameIn(await this.showGame(liveGameIn(activeView.front)));
    if (game?.isOver) throw new Refusal(refusals.gameOver());
    game?.setPaused(false);
  }
}
