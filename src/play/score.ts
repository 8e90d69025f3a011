import { Board } from '../engine/board';
import { sizeOf, type Size } from '../engine/grid';
import { countBbbv, type Measures } from '../engine/measures';
import type { Assist, GameRecord, Origin } from './record';

export const ENDINGS = ['won', 'lost', 'abandoned'] as const;

/** What the statistics need to know of a game that has ended. */
export interface Score extends Size, Measures {
  id: string;
  noGuess: boolean;
  origin: Origin;
  assists: Assist[];
  ending: (typeof ENDINGS)[number];
  wonByFirstClick: boolean;
}

export function scoreOf(record: GameRecord, board = Board.after(record)): Score {
  const { id, size, layout, moves, noGuess, origin, assists } = record;
  const ending = board.status === 'won' || board.status === 'lost' ? board.status : 'abandoned';
  return {
    id,
    ...sizeOf(size),
    noGuess,
    origin,
    assists,
    ending,
    wonByFirstClick: ending === 'won' && endsWithFirstOpening(record),
    timeMs: record.elapsedMs,
    clicks: moves.length,
    ...(layout ? countBbbv(layout, board.squares) : { bbbv: 0, solvedBbbv: 0 }),
  };
}

function endsWithFirstOpening(record: GameRecord): boolean {
  const board = Board.before(record);
  for (const move of record.moves) {
    board.play(move);
    if (board.status !== 'ready') break;
  }
  return board.status !== 'playing';
}

/** The reasons why a game can set no best time. An honest game has none. */
export function labelsOf({ origin, assists, wonByFirstClick }: Score): string[] {
  const labels: string[] = [];
  if (origin !== 'dealt') labels.push(origin === 'practice' ? 'Practice' : 'Known board');
  if (assists.length > 0) labels.push('Assisted');
  if (wonByFirstClick) labels.push('Won by the first click');
  return labels;
}
