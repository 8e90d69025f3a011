import type { Game } from '../engine/game';
import type { GameRecord } from './record';

function startsWithMovesOf(game: Game, earlier: Game): boolean {
  return earlier.moves.every(({ kind, square, timeMs }, index) => {
    const move = game.moves.at(index);
    return move?.kind === kind && move.square === square && move.timeMs === timeMs;
  });
}

/**
 * Joins this window's unfinished game with the copy that another window has saved. Their moves count, unless ours
 * only add to them. Time and help are never taken back. `addsToTheirs` says that the joined record needs saving.
 */
export function mergeRecords(
  ours: GameRecord,
  theirs: GameRecord,
): { record: GameRecord; addsToTheirs: boolean } {
  const hasAllTheirMoves = startsWithMovesOf(ours, theirs);
  const isAhead = hasAllTheirMoves && ours.moves.length > theirs.moves.length;
  const assists = [...new Set([...theirs.assists, ...ours.assists])];
  const record = {
    ...(isAhead ? ours : theirs),
    // The same list tells a view that the board has not changed.
    moves: hasAllTheirMoves ? ours.moves : theirs.moves,
    assists,
    elapsedMs: Math.max(ours.elapsedMs, theirs.elapsedMs),
  };
  return { record, addsToTheirs: isAhead || assists.length > theirs.assists.length };
}
