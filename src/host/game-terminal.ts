import * as vscode from 'vscode';
import type { TableKeeper } from '../history/table-keeper';
import type { Table } from '../play/table';
import type { TextGame } from '../terminal/text-game';
import { dealFor, isOn, onSettingsChanged, readSize } from './settings';
import type { Stage } from './stage';

/** The window's one game terminal. It is a pseudoterminal, so it needs no shell. */
export class GameTerminal {
  private terminal?: vscode.Terminal;

  constructor(
    private readonly table: Table,
    private readonly tableKeeper: TableKeeper,
    private readonly stage: Stage,
  ) {}

  async show(): Promise<void> {
    const [{ TextGame }] = await Promise.all([import('../terminal/text-game'), this.tableKeeper.restore()]);
    this.terminal ??= vscode.window.createTerminal({
      name: 'Minesweeper',
      pty: this.createPty(TextGame),
      isTransient: true,
    });
    this.terminal.show();
  }

  private createPty(LoadedTextGame: typeof TextGame): vscode.Pseudoterminal {
    const written = new vscode.EventEmitter<string>();
    const closed = new vscode.EventEmitter<void>();
    const attend = (): void => {
      const { game, focused } = text;
      game?.attend(text, focused || !isOn('autoPause'));
      if (game) this.stage.update(text, game);
      if (!game) this.stage.leave(text);
      else if (focused)
        this.stage.enter(text, { shown: game, reveal: () => this.terminal?.show(), isText: true });
    };
    const settings = onSettingsChanged(attend);
    let ended = false;
    const end = (): void => {
      if (ended) return;
      ended = true;
      text.close();
      settings.dispose();
      this.terminal = undefined;
    };
    const text: TextGame = new LoadedTextGame(this.table, {
      write: (output) => written.fire(output),
      quit: () => {
        end();
        closed.fire();
      },
      readSize,
      dealFor,
      attentionChanged: attend,
    });

    return {
      onDidWrite: written.event,
      onDidClose: closed.event,
      open: (dimensions) => {
        if (dimensions) text.resize(dimensions);
        text.open();
        // A window's first terminal is not yet ready for the focus when it is created.
        this.terminal?.show();
      },
      close: end,
      setDimensions: (dimensions) => text.resize(dimensions),
      handleInput: (data) => text.console.input(data),
    };
  }
}
