// The commands that take a board or a replay out of the game, or bring one in.
import * as vscode from 'vscode';
import type { Game } from '../../engine/game';
import type { Layout } from '../../engine/layout';
import type { Credits } from '../../engine/replay';
import { startSquare } from '../../engine/starts';
import { toGame } from '../../engine/transcript';
import { recordOf } from '../../records/record';
import { creditsOf } from '../../records/score';
import { fileText, refusals } from '../../text/editor';
import { describeError } from '../../text/problems';
import type { Work } from '../../worker/client';
import type { Content } from '../active-view';
import type { MainGame } from '../game/main-game';
import { confirmQuietly, Refusal, showError } from '../workbench/notifications';
import { askWhereToSave, saveFile } from './save-file';

interface Shared {
  game: Game;
  layout: Layout;
  credits: Credits;
  /** To call once the player can look the mines up. A game under way is assisted from then on. */
  giveAway(): void;
}

function toShare(content: Content): Shared {
  if (content.kind === 'analysis') throw new Refusal(refusals.minesUnknown());
  if (content.kind === 'training') throw new Refusal(refusals.notInLearn());
  const live = content.kind === 'game' ? content.game : undefined;
  const game = content.kind === 'game' ? content.game.record : content.game;
  const credits = content.kind === 'game' ? creditsOf(content.game.record) : content.credits;
  if (!game.layout) throw new Refusal(refusals.minesNotLaid());
  return { game, layout: game.layout, credits, giveAway: () => live?.noteAssist('copied') };
}

export async function copyBoardCode(content: Content, work: Work): Promise<void> {
  const shared = toShare(content);
  shared.giveAway();
  const code = await work.run('writeGameId', [{ layout: shared.layout, start: startSquare(shared.game) }]);
  await vscode.env.clipboard.writeText(code);
  confirmQuietly(fileText.copied());
}

export async function playFromClipboard(mainGame: MainGame, work: Work): Promise<void> {
  await work.run('readBoardText', [await vscode.env.clipboard.readText()]).then(
    (transcript) => mainGame.play(recordOf(toGame(transcript), 'code')),
    (error: unknown) => void showError(fileText.badClipboard(describeError(error))),
  );
}

export async function exportBoard(content: Content, work: Work): Promise<void> {
  const shared = toShare(content);
  const uri = await askWhereToSave('board.mbf', { [fileText.boardFiles()]: ['mbf', 'abf', 'mine'] });
  if (!uri) return;
  if (!/\.(mbf|abf|mine)$/i.test(uri.path)) throw new Refusal(fileText.badBoardName());
  shared.giveAway();
  await saveFile(
    uri,
    await work.run(/\.mine$/i.test(uri.path) ? 'writeMineFile' : 'writeMbf', [shared.layout]),
  );
}

export async function exportReplay(content: Content, work: Work): Promise<void> {
  const shared = toShare(content);
  const uri = await askWhereToSave('game.msreplay', { [fileText.replayFiles()]: ['msreplay'] });
  if (!uri) return;
  if (!/\.msreplay$/i.test(uri.path)) throw new Refusal(fileText.badReplayName());
  shared.giveAway();
  await saveFile(uri, await work.run('writeOwnReplay', [shared.game, shared.credits]));
}
