import type { Game } from '../engine/game';
import type { Size } from '../engine/grid';
import type { FirstClick } from '../engine/layout';

/** Where the board came from. The player could already know any board that was not dealt. */
export const ORIGINS = ['dealt', 'file', 'code', 'practice'] as const;
export type Origin = (typeof ORIGINS)[number];

export const ASSISTS = ['hint', 'odds', 'copied'] as const;
export type Assist = (typeof ASSISTS)[number];

export interface Deal {
  size: Size;
  firstClick: FirstClick;
  noGuess: boolean;
}

/** All that it takes to put a game away and go on with it later. */
export interface GameRecord extends Game, Deal {
  id: string;
  origin: Origin;
  /** How many of the moves the game came with. The clock waits for the player's first. */
  givenMoves: number;
  assists: Assist[];
  elapsedMs: number;
  /** The player asked for the pause, so coming back does not end it. */
  pausedByPlayer: boolean;
}

/** An id is no secret, and loading `crypto` would slow the activation down. */
export function randomId(): string {
  return Array.from({ length: 16 }, () => Math.floor(Math.random() * 16).toString(16)).join('');
}

export function newRecord(deal: Deal): GameRecord {
  return {
    ...deal,
    id: randomId(),
    origin: 'dealt',
    moves: [],
    flagsStopCascade: false,
    givenMoves: 0,
    assists: [],
    elapsedMs: 0,
    pausedByPlayer: false,
  };
}

/** A new game on a board that exists already, with any moves that lead to its starting position. */
export function recordFrom(game: Game, origin: Origin): GameRecord {
  return {
    ...newRecord({ size: game.size, firstClick: 'safe', noGuess: false }),
    origin,
    layout: game.layout,
    moves: [...game.moves],
    givenMoves: game.moves.length,
    flagsStopCascade: game.flagsStopCascade,
    elapsedMs: game.moves.at(-1)?.timeMs ?? 0,
  };
}
