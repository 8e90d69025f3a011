import { Board } from '../engine/board';
import { allMoves, type Game } from '../engine/game';
import { sizeOf, type Size } from '../engine/grid';
import { countBbbv, type Measures } from '../engine/measures';
import { modeOf, type Mode } from '../engine/mode';
import { hasBegun, resultOf, type Assist, type GameRecord, type GameResult, type Origin } from './record';

/** What the statistics and the lists of games need to know of a game. */
export interface Score extends Size, Mode, Measures {
  id: string;
  origin: Origin;
  file?: string;
  assists: Assist[];
  hasBegun: boolean;
  result: GameResult;
  wonByFirstClick: boolean;
  openSquares: number;
  playedAt: number;
}

export function scoreOf(record: GameRecord, board = Board.after(record)): Score {
  const { id, rules, layout, origin, file, assists, playedAt } = record;
  const result = resultOf(board);
  return {
    id,
    ...sizeOf(rules.size),
    ...modeOf(rules),
    origin,
    file,
    assists,
    hasBegun: hasBegun(record, board),
    result,
    wonByFirstClick: result === 'won' && endsWithFirstOpening(record),
    openSquares: board.openCount,
    playedAt,
    timeMs: record.elapsedMs,
    // The solved 3BV includes what the given moves opened, so the clicks include those moves.
    clicks: record.givenMoves.length + record.moves.length,
    ...(layout ? countBbbv(layout, board.squares) : { bbbv: 0, solvedBbbv: 0 }),
  };
}

function endsWithFirstOpening(game: Game): boolean {
  const board = Board.covered(game);
  for (const move of allMoves(game)) {
    board.play(move);
    if (board.status !== 'ready') break;
  }
  return board.status !== 'playing';
}

/** Each level has its own records in each mode. */
export function groupOf({ rows, columns, mines, noGuess, logic, guesses, daily }: Score): string {
  const mode = [noGuess && 'no-guess', logic, guesses, daily && 'daily'].filter(Boolean);
  return [`${rows}x${columns}x${mines}`, ...mode].join('-');
}
