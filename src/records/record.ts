import { randomId } from '../base/ids';
import { Board } from '../engine/board';
import type { Challenge } from '../engine/challenge';
import { isFinished, type Game, type Rules } from '../engine/game';
import type { Assist, Origin } from '../engine/origin';
import type { Clicks } from '../engine/replay';

export const RESULTS = ['won', 'lost', 'unfinished'] as const;
export type GameResult = (typeof RESULTS)[number];

export const ID_LENGTH = 20;

/** What a replay file said of a game that was played elsewhere. */
export interface Imported {
  importId: string;
  player?: string;
  program?: string;
  /** They include the clicks beside the board. */
  clicks: Clicks;
  /** Until the player has said that the game is theirs: the names that its files give, with '' for none. */
  unclaimedNames?: string[];
}

/** All that it takes to put a game away and go on with it later. */
export interface GameRecord extends Game {
  id: string;
  origin: Origin;
  /** The address of the file that the board came from. */
  file?: string;
  imported?: Imported;
  challenge?: Challenge;
  assists: Assist[];
  elapsedMs: number;
  /** The player asked for the pause, so coming back does not end it. */
  pausedByPlayer: boolean;
  /** The date of the first move or help. It says which of a day's attempts came first. */
  startedAt?: number;
  /** The date of the last move, or of the help that came before any. Until then it is 0. */
  playedAt: number;
}

/** The record of a game that the player is about to play on a board that exists already. */
export function recordOf(game: Game, origin: Origin): GameRecord {
  const { rules, layout, givenMoves, moves } = game;
  return {
    id: randomId(ID_LENGTH),
    origin,
    rules,
    layout,
    givenMoves,
    moves,
    assists: [],
    elapsedMs: (moves.at(-1) ?? givenMoves.at(-1))?.timeMs ?? 0,
    pausedByPlayer: false,
    playedAt: 0,
  };
}

/** The record of a game whose mines will be laid at the first click. */
export function newRecord(rules: Rules): GameRecord {
  return recordOf({ rules, givenMoves: [], moves: [] }, 'dealt');
}

export function resultOf(board: Board): GameResult {
  return isFinished(board.status) ? board.status : 'unfinished';
}

/** A puzzle's thinking starts before its first move, and a challenge must give no time to look that its sender had not. */
export function isTimedFromSight({ rules, challenge }: GameRecord): boolean {
  return rules.puzzle ?? challenge !== undefined;
}

/** A game has begun once a square is open, and the player has moved or studied it. From then on it is kept. */
export function hasBegun(game: GameRecord, board = Board.after(game)): boolean {
  // Help on a daily board must not be forgotten by starting it again.
  const hasActed =
    game.moves.length > 0 ||
    (game.startedAt !== undefined && isTimedFromSight(game)) ||
    (game.origin === 'daily' && game.assists.length > 0);
  return hasActed && board.status !== 'ready';
}
