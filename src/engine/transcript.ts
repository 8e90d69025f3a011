import { allMoves, classicRules, type Game, type TimedMove } from './game';
import { sizeOf, type Size } from './grid';
import type { Layout } from './layout';
import type { Mode } from './mode';

/** A game as files hold it: one list of moves, and only the rules that it takes to play them back. */
export interface Transcript {
  size: Size;
  layout?: Layout;
  moves: TimedMove[];
  flagsStopCascade: boolean;
  /** How many of the first moves make the position that the game came with. */
  given?: number;
}

/** `givenMoves` lead to the position that a board file or a board code shows. */
export function transcriptOn(layout: Layout, givenMoves: TimedMove[] = []): Transcript {
  return {
    size: sizeOf(layout),
    layout,
    moves: givenMoves,
    flagsStopCascade: false,
    ...(givenMoves.length > 0 && { given: givenMoves.length }),
  };
}

export function toTranscript(game: Game): Transcript {
  const { rules, layout, givenMoves } = game;
  return {
    size: rules.size,
    layout,
    moves: allMoves(game),
    flagsStopCascade: rules.flagsStopCascade,
    ...(givenMoves.length > 0 && { given: givenMoves.length }),
  };
}

export function toGame({ size, layout, moves, flagsStopCascade, given = 0 }: Transcript, mode?: Mode): Game {
  return {
    rules: { ...classicRules(size), ...mode, flagsStopCascade },
    layout,
    givenMoves: moves.slice(0, given),
    moves: moves.slice(given),
  };
}
