import * as vscode from 'vscode';
import { Board } from '../engine/board';
import type { Game } from '../engine/game';
import type { Layout } from '../engine/layout';
import { messageOf } from '../engine/words';
import { recordFrom } from '../play/record';
import { askWhereToSave, saveFile } from './save-file';
import type { Services } from './services';

interface Shared {
  game: Game;
  layout: Layout;
  /** To call once the mines have left the game's keeping. */
  giveAway(): void;
}

/** The game under review, or else the one on the board. */
function toShare({ stage }: Services): Shared {
  const { reviewed, game: live } = stage;
  const game = reviewed ?? live?.record;
  if (!game?.layout)
    throw new Error('There is no board to share yet: the mines are laid at the first click.');
  return { game, layout: game.layout, giveAway: () => (reviewed ? undefined : live?.noteAssist('copied')) };
}

/** The first square that the game opened, unless that was a mine. */
function startSquare(game: Game): number | undefined {
  const board = Board.before(game);
  const first = game.moves.find((move) => board.play(move).length > 0 && board.status !== 'ready');
  return board.status === 'lost' ? undefined : first?.square;
}

export async function copyBoardCode(services: Services): Promise<void> {
  const shared = toShare(services);
  shared.giveAway();
  const code = await services.worker.run('writeGameId', [
    { layout: shared.layout, start: startSquare(shared.game) },
  ]);
  await vscode.env.clipboard.writeText(code);
  vscode.window.setStatusBarMessage('Minesweeper: the board code is on the clipboard.', 4000);
}

export async function playFromClipboard({ worker, gamePanel }: Services): Promise<void> {
  const game = await worker
    .run('readBoardText', [await vscode.env.clipboard.readText()])
    .catch((error: unknown) => {
      throw new Error(`The clipboard cannot be played. ${messageOf(error)}`);
    });
  gamePanel.play(recordFrom(game, 'code'));
}

export async function exportBoard(services: Services): Promise<void> {
  const shared = toShare(services);
  const uri = await askWhereToSave('board.mbf', { 'Minesweeper board': ['mbf', 'abf', 'mine'] });
  if (!uri) return;
  if (!/\.(mbf|abf|mine)$/i.test(uri.path)) throw new Error("A board's file name must end in .mbf or .mine.");
  shared.giveAway();
  await saveFile(
    uri,
    await services.worker.run(/\.mine$/i.test(uri.path) ? 'writeMineFile' : 'writeMbf', [shared.layout]),
  );
}

export async function exportReplay(services: Services): Promise<void> {
  const shared = toShare(services);
  const uri = await askWhereToSave('game.msreplay', { 'Minesweeper replay': ['msreplay'] });
  if (!uri) return;
  if (!/\.msreplay$/i.test(uri.path)) throw new Error("A replay's file name must end in .msreplay.");
  shared.giveAway();
  await saveFile(uri, await services.worker.run('writeOwnReplay', [shared.game]));
}
