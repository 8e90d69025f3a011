import { Board } from '../engine/board';
import type { Move } from '../engine/game';
import { countBbbv, figuresOf, type Figure } from '../engine/measures';
import type { Replay } from '../engine/replay';
import { FLAG, QUESTION } from '../engine/square';
import { formatSeconds, placeOf, plural } from '../engine/words';
import { Grader, type GradeKind } from './grading';

const HESITATIONS = 3;
/** A wait is a hesitation if it lasts a second, and this many times the game's usual wait. */
const HESITATION = { leastMs: 1000, timesUsual: 2 };
const NAMED_GRADES: [GradeKind, string, string][] = [
  ['mistake', 'mistake', 'mistakes'],
  ['needless-guess', 'needless guess', 'needless guesses'],
  ['forced-guess', 'forced guess', 'forced guesses'],
];
const MOST_NAMED_MOVES = 5;

export interface ReviewedMove {
  timeMs: number;
  square: number;
  /** What the player did. */
  action: string;
  grade: GradeKind;
  comment: string;
  /** The square that the comment points to. */
  pointsTo?: number;
  /** Set for the longest hesitations. */
  waitedMs?: number;
  /** Each is `square * 16 + state`, so that a page can seek without knowing the rules. */
  changes: number[];
}

export interface GradedGame {
  moves: ReviewedMove[];
  figures: Figure[];
  summary: string;
}

function describe({ kind, square }: Move, board: Board): string {
  const marks: Partial<Record<number, string>> = { [FLAG]: 'Flagged', [QUESTION]: 'Put a question mark on' };
  const verb =
    kind === 'open'
      ? 'Opened'
      : kind === 'chord'
        ? 'Chorded on'
        : (marks[board.squares[square]] ?? 'Cleared');
  return `${verb} ${placeOf(board.size, square)}.`;
}

function markHesitations(moves: ReviewedMove[]): void {
  const waits = moves
    .map((move, index) => ({ move, ms: index > 0 ? move.timeMs - moves[index - 1].timeMs : 0 }))
    .sort((a, b) => b.ms - a.ms);
  const least = Math.max(HESITATION.leastMs, HESITATION.timesUsual * (waits.at(waits.length >> 1)?.ms ?? 0));
  for (const { move, ms } of waits.slice(0, HESITATIONS)) if (ms >= least) move.waitedMs = ms;
}

function summarise(moves: ReviewedMove[]): string {
  const numbersOf = (wanted: (move: ReviewedMove) => boolean): number[] =>
    moves.flatMap((move, index) => (wanted(move) ? index + 1 : []));
  const findings = NAMED_GRADES.flatMap(([kind, one, many]) => {
    const numbers = numbersOf(({ grade }) => grade === kind);
    const named =
      numbers.slice(0, MOST_NAMED_MOVES).join(', ') + (numbers.length > MOST_NAMED_MOVES ? ', …' : '');
    if (numbers.length === 0) return [];
    return numbers.length === 1 ? `1 ${one} (move ${named})` : `${numbers.length} ${many} (moves ${named})`;
  });
  const sentences = [findings.length > 0 ? `${findings.join(', ')}.` : 'No guesses and no mistakes.'];

  const waits = numbersOf(({ waitedMs }) => waitedMs !== undefined).map(
    (number) => `${formatSeconds(moves[number - 1].waitedMs ?? 0)} before move ${number}`,
  );
  if (waits.length > 0)
    sentences.push(`Longest ${waits.length > 1 ? 'hesitations' : 'hesitation'}: ${waits.join(', ')}.`);
  const ungraded = numbersOf(({ grade }) => grade === 'ungraded').length;
  if (ungraded > 0) sentences.push(`${plural(ungraded, 'move')} could not be graded.`);
  return sentences.join(' ');
}

/** Plays a game through, grading each move on what was visible then. */
export function reviewOf({ game, timeMs, clicks }: Replay): GradedGame {
  const board = Board.before(game);
  const grader = new Grader(board, game);
  const moves = game.moves.map((move): ReviewedMove => {
    const { kind: grade, text: comment, square: pointsTo } = grader.grade(move);
    const changes = board.play(move).map((square) => square * 16 + board.squares[square]);
    const action = grade === 'wasted' ? `Clicked ${placeOf(game.size, move.square)}.` : describe(move, board);
    return { timeMs: move.timeMs, square: move.square, action, grade, comment, pointsTo, changes };
  });
  markHesitations(moves);

  const bbbv = game.layout ? countBbbv(game.layout, board.squares) : { bbbv: 0, solvedBbbv: 0 };
  const { left, right, chords } = clicks;
  const figures = [
    ...figuresOf({ ...bbbv, timeMs, clicks: left + right + chords }),
    ...Object.entries({ Left: left, Right: right, Chords: chords }).map(([name, count]) => ({
      name,
      value: String(count),
    })),
  ];
  return { moves, figures, summary: summarise(moves) };
}
