import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { Signal } from '../../base/signal';
import type { BoardCommands } from '../game/board-commands';
import type { GameLocation } from '../game/game-location';
import type { Services } from '../services';

/**
 * The commands that give the focus to each part of the workbench. No API says which part has it, so package.json
 * binds the key once for each part, and passes that part's name.
 */
const FOCUS_COMMANDS = new Map([
  ['terminal', 'workbench.action.terminal.focus'],
  ['panel', 'workbench.action.focusPanel'],
  ['sideBar', 'workbench.action.focusSideBar'],
  ['search', 'workbench.action.findInFiles'],
  ['sourceControl', 'workbench.scm.focus'],
  ['auxiliaryBar', 'workbench.action.focusAuxiliaryBar'],
]);
const FOCUS_EDITOR = 'workbench.action.focusActiveEditorGroup';

/** In place of a part, these say that the editor has the focus, and what the game's view is about to replace. */
const EDITOR_AND_TERMINAL = 'editorAndTerminal';
const EDITOR_WITHOUT_SIDE_BAR = 'editorWithoutSideBar';

/** Takes all of Minesweeper out of sight at one key, and brings it back at the same. */
export class Toggle {
  readonly changed = new Signal();
  private bringBack?: () => Promise<void>;
  /** The part of the workbench that the player came from. */
  private cameFrom?: string;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly services: Services,
    private readonly location: GameLocation,
    private readonly board: BoardCommands,
  ) {
    services.activeView.entered.on(() => this.setHidden(undefined));
  }

  get isHidden(): boolean {
    return this.bringBack !== undefined;
  }

  /** Presses take their turns, since each has several steps. */
  press(focusedPart: unknown): Promise<void> {
    return this.inTurn(() => this.toggle(typeof focusedPart === 'string' ? focusedPart : undefined));
  }

  private async toggle(focusedPart: string | undefined): Promise<void> {
    const { activeView, tabs } = this.services;
    const { bringBack } = this;
    if (activeView.front || tabs.isAnyVisible || this.location.visibleView) {
      await this.hide(FOCUS_COMMANDS.has(focusedPart ?? '') ? focusedPart : undefined);
      return;
    }
    this.cameFrom = focusedPart;
    this.setHidden(undefined);
    await (bringBack?.() ?? this.board.showGame());
  }

  private async hide(focusedPart: string | undefined): Promise<void> {
    const { activeView, tabs } = this.services;
    const { front, game } = activeView;
    const { bringBack: bringBackEarlier, cameFrom } = this;
    const viewLocation = this.location.visibleView;
    // The key's argument cannot tell a webview from the code beside it, so a page that knows is asked.
    const hasFocus = front?.isText ? focusedPart === 'terminal' : (front?.isAtBoard ?? !focusedPart);
    // Focusing a terminal that has gone would start a new shell.
    const isGone = cameFrom === 'terminal' && vscode.window.terminals.length === 0;
    const returnTo = hasFocus ? (isGone ? undefined : cameFrom) : focusedPart;
    this.cameFrom = undefined;

    const returnsToPanel = !front?.isText && (returnTo === 'terminal' || returnTo === 'panel');
    const showsTerminal = viewLocation === 'panel' && cameFrom === EDITOR_AND_TERMINAL;
    if (showsTerminal) vscode.window.activeTerminal?.show(true);
    else if ((viewLocation === 'panel' || front?.isText) && !returnsToPanel)
      await vscode.commands.executeCommand('workbench.action.closePanel');
    if (viewLocation === 'sideBar' && cameFrom === EDITOR_WITHOUT_SIDE_BAR)
      await vscode.commands.executeCommand('workbench.action.closeSidebar');
    if (viewLocation) await this.location.hideView();
    activeView.hideAll();
    const showTabs = await tabs.hideAll();
    const staysAway = front?.isText && returnTo === 'terminal';
    const focusCommand = staysAway ? undefined : FOCUS_COMMANDS.get(returnTo ?? '');
    await vscode.commands.executeCommand(focusCommand ?? FOCUS_EDITOR);

    // With `autoPause` off, the clock would run on for a view that is merely out of sight.
    const pauses = !this.services.autoPause() && game?.clockRuns === true;
    if (pauses) game.setPaused(true);
    this.setHidden(async () => {
      await bringBackEarlier?.();
      await showTabs();
      if (viewLocation) await this.location.reveal();
      if (front?.isText) front.reveal();
      if (pauses) game.setPaused(false);
    });
  }

  private setHidden(bringBack: Toggle['bringBack']): void {
    if (bringBack === this.bringBack) return;
    this.bringBack = bringBack;
    this.changed.fire();
  }
}
