import { Board } from '../engine/board';
import { measureBoard } from '../engine/board-measures';
import type { Challenge } from '../engine/challenge';
import { allMoves, countMoves, type Game } from '../engine/game';
import { sizeOf, type Size } from '../engine/grid';
import type { KnownMeasures, Measures } from '../engine/measures';
import { modeOf, type Mode } from '../engine/mode';
import type { Assist, Origin } from '../engine/origin';
import { progressOf } from '../engine/progress';
import { clicksOf, totalClicks, type Clicks, type Credits } from '../engine/replay';
import { hasBegun, resultOf, type GameRecord, type GameResult } from './record';
import { labelsOf } from './standing';

/** ZiNi takes a quarter of a second on the largest board, and a game's last click waits for its score. */
const MOST_MEASURED_SQUARES = 10_000;

/** What the statistics and the lists of games need to know of a game. */
export interface Score extends Size, Mode, KnownMeasures {
  id: string;
  origin: Origin;
  file?: string;
  importId?: string;
  player?: string;
  unclaimedNames?: string[];
  usedFlags: boolean;
  /** Only of a puzzle. */
  slips?: number;
  hints?: number;
  assists: Assist[];
  hasBegun: boolean;
  result: GameResult;
  wonByFirstClick: boolean;
  openSquares: number;
  startedAt?: number;
  playedAt: number;
}

export function scoreOf(record: GameRecord, board = Board.after(record)): Score {
  const { id, rules, origin, file, imported, assists, startedAt, playedAt } = record;
  const result = resultOf(board);
  const measures = measuresOf(record, record.elapsedMs, imported?.clicks);
  const { timeMs, clicks, effectiveClicks, usedFlags } = measures;
  return {
    id,
    ...sizeOf(rules.size),
    ...modeOf(rules),
    origin,
    file,
    ...(imported && {
      importId: imported.importId,
      player: imported.player,
      unclaimedNames: imported.unclaimedNames,
    }),
    ...(rules.puzzle && { slips: countMoves(record.moves, 'slip'), hints: countMoves(record.moves, 'hint') }),
    assists,
    hasBegun: hasBegun(record, board),
    result,
    wonByFirstClick: result === 'won' && endsWithFirstOpening(record),
    openSquares: board.openCount,
    startedAt,
    playedAt,
    ...(result === 'unfinished' ? { timeMs, clicks, effectiveClicks, usedFlags } : measures),
  };
}

/** A replay file has its own count of `clicks`. */
export function measuresOf(game: Game, timeMs: number, clicks?: Clicks): Measures & { usedFlags: boolean } {
  const { layout, givenMoves, moves } = game;
  const { steps, usedFlags, bbbv } = progressOf(game);
  const { effectiveClicks, solvedBbbv } = steps[steps.length - 1];
  const isMeasured = layout && layout.mineAt.length <= MOST_MEASURED_SQUARES;
  return {
    timeMs,
    usedFlags,
    // The solved 3BV includes what the given moves opened, so the clicks include those moves.
    clicks: givenMoves.length + totalClicks(clicks ?? clicksOf(moves)),
    effectiveClicks,
    solvedBbbv,
    ...(isMeasured ? measureBoard(layout, layout.mineAt) : { bbbv }),
  };
}

/** What a replay file should say of a stored game. */
export function creditsOf(record: GameRecord): Credits & { clicks?: Clicks } {
  const { id, origin, assists, imported, playedAt, elapsedMs } = record;
  return {
    id,
    origin,
    assists,
    player: imported?.player,
    program: imported?.program,
    clicks: imported?.clicks,
    wasHelped: labelsOf({ origin, assists }).length > 0,
    startedAt: Math.max(0, playedAt - elapsedMs),
  };
}

function endsWithFirstOpening(game: Game): boolean {
  // Playing the largest board again would hold the host's thread.
  if (allMoves(game).length === 1) return true;
  const board = Board.covered(game);
  for (const move of allMoves(game)) {
    board.play(move);
    if (board.status !== 'ready') break;
  }
  return board.status !== 'playing';
}

/** Each level has its own records in each mode. All daily boards share theirs. */
export function groupOf({
  rows,
  columns,
  mines,
  noGuess,
  logic,
  guesses,
  puzzle,
  daily,
  otherRules,
}: Size & Mode): string {
  if (daily) return 'daily';
  if (puzzle) return `puzzle-${logic ?? 'any'}`;
  const size = `${rows}x${columns}x${mines}`;
  const isPlain = !noGuess && !logic && !guesses && !otherRules;
  return isPlain
    ? size
    : [size, noGuess && 'no-guess', logic, guesses, otherRules && 'other'].filter(Boolean).join('-');
}

/** What a finished game asks of whoever is sent its board. */
export function challengeOf(score: Score): Challenge {
  const { result, timeMs, slips = 0, origin, assists } = score;
  return { isWon: result === 'won', timeMs, slips, wasHelped: origin === 'practice' || assists.length > 0 };
}
