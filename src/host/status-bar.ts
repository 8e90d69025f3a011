import * as vscode from 'vscode';
import { plural } from '../engine/words';
import type { Snapshot } from '../protocol';
import type { Stage } from './stage';

/** The one status bar item: mines left, then the time. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Right, 100);
  private shownText?: string;

  constructor(private readonly stage: Stage) {
    this.item.name = 'Minesweeper';
    this.item.command = 'minesweeper.showGame';
    stage.changed.on(() => this.update());
  }

  dispose(): void {
    this.item.dispose();
  }

  private update(): void {
    const { game } = this.stage;
    const snapshot = game && (game.hasViews || !game.isOver) ? game.snapshot : undefined;
    const state = snapshot && stateOf(snapshot);
    const text =
      snapshot &&
      `${plural(snapshot.minesLeft, 'mine')} $(watch) ${snapshot.clock}${state ? ` · ${state}` : ''}`;
    // Every change to the item is a message that would queue behind the board's.
    if (text === this.shownText) return;
    this.shownText = text;
    if (!snapshot || !text) {
      this.item.hide();
      return;
    }
    this.item.text = text;
    this.item.tooltip = 'Minesweeper: Show Game';
    this.item.accessibilityInformation = {
      label: `Minesweeper: ${plural(snapshot.minesLeft, 'mine')} left, ${snapshot.clock}${state ? `, ${state}` : ''}`,
    };
    this.item.show();
  }
}

function stateOf({ status, pause }: Snapshot): string | undefined {
  if (status === 'won') return 'Won';
  if (status === 'lost') return 'Lost';
  return pause && 'Paused';
}
