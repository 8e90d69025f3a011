import * as vscode from 'vscode';
import type { Game } from '../engine/game';
import { levelName } from '../engine/levels';
import { checkFileSize } from '../engine/limits';
import { messageOf } from '../engine/words';
import { Analysis } from '../play/analysis';
import type { LiveGame } from '../play/live-game';
import { recordFrom, type GameRecord } from '../play/record';
import { GameView } from './game-view';
import { Page } from './page';
import { prepareReview, showReview } from './review-view';
import { fileNameOf } from './save-file';
import type { Services } from './services';
import { withProgress } from './worker';

export const FILE_VIEW_TYPE = 'minesweeper.file';

function isSameBoard({ size, layout }: Game, other: Game): boolean {
  return size.columns === other.size.columns && layout?.mineAt.join('') === other.layout?.mineAt.join('');
}

/** Opens board and replay files. It is read-only, so playing never changes a file. */
export class FileEditor implements vscode.CustomReadonlyEditorProvider {
  constructor(private readonly services: Services) {}

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose: () => undefined };
  }

  async resolveCustomEditor({ uri }: vscode.CustomDocument, panel: vscode.WebviewPanel): Promise<void> {
    const closed = new AbortController();
    panel.onDidDispose(() => closed.abort());
    const show = await this.prepare(uri, panel).catch(
      (error: unknown) => () => this.showProblem(uri, panel, error),
    );
    if (!closed.signal.aborted) show();
  }

  /** Reads the file, and returns the step that shows it. */
  private async prepare(uri: vscode.Uri, panel: vscode.WebviewPanel): Promise<() => void> {
    const { services } = this;
    const { extensionUri, worker, stage, table, keeper } = services;
    checkFileSize((await vscode.workspace.fs.stat(uri)).size);
    const bytes = await vscode.workspace.fs.readFile(uri);
    const { summary, contents } = await withProgress('Reading the file…', (signal) =>
      worker.run('openFile', [fileNameOf(uri), bytes], signal),
    );

    if (contents.kind === 'replay') {
      const review = await prepareReview(services, contents.replay, summary, { labels: [] });
      return () => showReview(panel, services, contents.replay.game, review);
    }
    if (contents.kind === 'position') {
      // This throws for a position that no layout fits.
      await worker.run('risksOf', [contents.size, contents.squares]);
      return () => {
        const analyse = (): void =>
          view.show(new Analysis(contents.size, contents.squares.slice(), table.surroundings));
        const view = new GameView(panel, extensionUri, stage, {
          caption: `${levelName(summary)} · Analysis`,
          newGame: analyse,
        });
        analyse();
      };
    }
    const saves = await keeper.savedGames().catch(() => []);
    const saved = saves.find(
      ({ seat, record }) => seat.owner === uri.toString() && isSameBoard(record, contents.game),
    );
    return () =>
      this.playBoard(
        uri,
        panel,
        `${levelName(summary)} · 3BV ${summary.bbbv ?? 0}`,
        contents.game,
        saved?.record,
      );
  }

  /** A game on a file's board is saved like any other, and goes on when the file is opened again. */
  private playBoard(
    uri: vscode.Uri,
    panel: vscode.WebviewPanel,
    caption: string,
    board: Game,
    saved?: GameRecord,
  ): void {
    const { extensionUri, stage, table, keeper } = this.services;
    let game: LiveGame | undefined;
    const start = (record = recordFrom(board, 'file')): void => {
      if (game) keeper.giveUp(game);
      game = table.create(record);
      keeper.keep(game, { place: 'file', owner: uri.toString() });
      view.show(game);
    };
    const view = new GameView(panel, extensionUri, stage, { caption, newGame: () => start() });
    panel.onDidDispose(() => {
      if (game?.isUnderWay) keeper.release(game);
      else if (game) keeper.giveUp(game);
    });
    start(saved);
  }

  private showProblem(uri: vscode.Uri, panel: vscode.WebviewPanel, error: unknown): void {
    const text = error instanceof vscode.CancellationError ? 'Reading it was cancelled.' : messageOf(error);
    const page: Page = new Page(panel, this.services.extensionUri, 'problem', async ({ type }) => {
      if (type === 'ready')
        page.post({ type: 'problem', title: `Minesweeper cannot open ${fileNameOf(uri)}`, text });
      if (type === 'reopen') await vscode.commands.executeCommand('workbench.action.reopenWithEditor');
    });
  }
}
