import { Board } from '../engine/board';
import { gameOn, isFinished, type Game } from '../engine/game';
import { squareCount, type Size } from '../engine/grid';
import { checkFileSize } from '../engine/limits';
import { countBbbv } from '../engine/measures';
import type { Replay } from '../engine/replay';
import { readAvf } from './avf';
import { readEvf } from './evf';
import { FormatError } from './format-error';
import { hasGameId, readGameId } from './game-id';
import { hasGridText, readGridText } from './grid-text';
import { hexOf, readHexMbf, readMbf } from './mbf';
import { hasMineHeader, readMineFile, type MineFile } from './mine-file';
import { readOwnReplay } from './own-replay';
import { isRawvf, readRawvf } from './rawvf';
import { readRmv } from './rmv';
import { decodeText, firstLines } from './text';

export type Contents = MineFile | { kind: 'replay'; replay: Replay };

export interface Summary extends Size {
  bbbv?: number;
  result?: 'won' | 'lost' | 'unfinished';
  timeMs?: number;
}

const board = (game: Game): Contents => ({ kind: 'board', game });
const replay = (read: Replay): Contents => ({ kind: 'replay', replay: read });

function unsupported(name: string, program: string): never {
  throw new FormatError(
    `${name} replays of ${program} are not supported. Convert the file to RAWVF, which opens here.`,
  );
}

function readByEnding(ending: string, bytes: Uint8Array): Contents {
  switch (ending) {
    case 'avf':
      return replay(readAvf(bytes));
    case 'evf':
      return replay(readEvf(bytes));
    case 'rmv':
      return replay(readRmv(bytes));
    case 'rawvf':
      return replay(readRawvf(decodeText(bytes)));
    case 'msreplay':
      return replay(readOwnReplay(decodeText(bytes)));
    case 'mbf':
    case 'abf':
      return board(gameOn(readMbf(bytes)));
    case 'mine':
      return readMineFile(firstLines(decodeText(bytes)));
    case 'mvf':
      return unsupported('.mvf', 'Minesweeper Clone');
    case 'mvr':
      return unsupported('.mvr', 'Minesweeper X');
    default:
      return readAnyText(decodeText(bytes));
  }
}

function readAnyText(text: string): Contents {
  const lines = firstLines(text);
  if (isRawvf(lines)) return replay(readRawvf(text));
  if (hasGameId(text)) {
    const { layout, start } = readGameId(text);
    return board({
      ...gameOn(layout),
      moves: start === undefined ? [] : [{ kind: 'open', square: start, timeMs: 0 }],
    });
  }
  if (hasGridText(lines)) return board(gameOn(readGridText(lines)));
  if (hasMineHeader(lines)) return readMineFile(lines);
  const hex = hexOf(text);
  if (hex) return board(gameOn(readHexMbf(hex)));
  throw new FormatError(
    "It holds no board: no game ID of Simon Tatham's Mines, no grid of * and dots, and no hex MBF.",
  );
}

function gameIn(contents: Exclude<Contents, { kind: 'position' }>): Game {
  return contents.kind === 'replay' ? contents.replay.game : contents.game;
}

function checked(contents: Contents): Contents {
  const { size } = contents.kind === 'position' ? contents : gameIn(contents);
  if (size.mines >= squareCount(size))
    throw new FormatError(`Its ${size.mines} mines leave no safe square on its board.`);
  return contents;
}

/** Throws an error whose message tells the player what is wrong with the file. */
export function readFile(fileName: string, bytes: Uint8Array): Contents {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new FormatError('It is empty.');
  return checked(readByEnding(fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase(), bytes));
}

/** Reads a board to play from pasted text. */
export function readBoardText(text: string): Game {
  checkFileSize(text.length);
  const contents = checked(readAnyText(text));
  if (contents.kind === 'position')
    throw new FormatError('It holds a position without its mines. Save it as a .mine file to analyse it.');
  const game = gameIn(contents);
  return contents.kind === 'replay' || isFinished(Board.after(game).status)
    ? { ...game, moves: [], flagsStopCascade: false }
    : game;
}

/** What a file's viewer shows in its header. A replay's result and time come from playing it back. */
export function summarize(fileName: string, bytes: Uint8Array): Summary {
  const contents = readFile(fileName, bytes);
  if (contents.kind === 'position') return contents.size;
  const game = gameIn(contents);
  const summary = { ...game.size, bbbv: game.layout && countBbbv(game.layout).bbbv };
  if (contents.kind === 'board') return summary;
  const { status } = Board.after(game);
  return {
    ...summary,
    result: status === 'won' || status === 'lost' ? status : 'unfinished',
    timeMs: contents.replay.timeMs,
  };
}
