import * as vscode from 'vscode';
import { statusBarText, titles } from '../../text/editor';
import { countMines, formatClock } from '../../text/units';
import type { ActiveView } from '../active-view';

/** The one status bar item: mines left, then the time. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Right, 100);
  private shownText?: string;

  constructor(private readonly activeView: ActiveView) {
    this.item.name = titles.game();
    this.item.command = 'minesweeper.showGame';
    activeView.changed.on(() => this.update());
  }

  dispose(): void {
    this.item.dispose();
  }

  private update(): void {
    const { game } = this.activeView;
    const snapshot = game && (game.hasViews || !game.isOver) ? game.snapshot : undefined;
    const state = snapshot && statusBarText.state(snapshot);
    const text =
      snapshot &&
      `${countMines(snapshot.minesLeft)} $(watch) ${formatClock(snapshot.elapsedMs)}${state ? ` · ${state}` : ''}`;
    // Every change to the item is a message that would queue behind the board's.
    if (text === this.shownText) return;
    this.shownText = text;
    if (!snapshot || !text) {
      this.item.hide();
      return;
    }
    this.item.text = text;
    this.item.tooltip = statusBarText.tooltip();
    this.item.accessibilityInformation = { label: statusBarText.spoken(snapshot) };
    this.item.show();
  }
}
