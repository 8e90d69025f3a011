import { Board } from '../../engine/board';
import type { Game } from '../../engine/game';
import { positionOf } from '../../engine/position';
import { FLAG, HIDDEN, isOpen } from '../../engine/square';
import type { Technique } from '../../engine/techniques';
import { mineProbabilities } from '../odds/probabilities';
import { Prover } from '../proofs/hint';

/** Without a technique, the move was a guess, or followed from an earlier deduction. */
export interface TimedStep {
  technique?: Technique;
  ms: number;
}

/**
 * The time that each move took, and the technique that it needed. What an earlier move's proof settled counts as
 * known, flagged or not, so a deduction is charged once.
 */
export function timeSteps(game: Game): TimedStep[] {
  const board = Board.before(game);
  const known = new Map<number, 'safe' | 'mine'>();
  const steps: TimedStep[] = [];
  let lastMs = game.moves.at(0)?.timeMs ?? 0;

  function techniqueFor(square: number, isMine: boolean): Technique | undefined {
    if (known.has(square)) return undefined;
    const squares = board.squares.map((state, each) =>
      isOpen(state) ? state : known.get(each) === 'mine' ? FLAG : HIDDEN,
    );
    const odds = mineProbabilities(positionOf(board.size, squares));
    if (odds.probabilities[square] !== Number(isMine)) return undefined;
    const { finding } = new Prover(board.size, squares, odds).prove([square]);
    for (const { safe, mines } of finding.steps.filter(({ depth }) => depth === 0)) {
      for (const each of safe) known.set(each, 'safe');
      for (const each of mines) known.set(each, 'mine');
    }
    return finding.technique;
  }

  for (const move of game.moves) {
    const isFlag = (move.kind === 'flag' || move.kind === 'cycle') && board.squares[move.square] === HIDDEN;
    const square = isFlag ? move.square : board.targetsOf(move).at(0);
    if (square !== undefined && board.status === 'playing' && move !== game.moves[0])
      steps.push({ technique: techniqueFor(square, isFlag), ms: move.timeMs - lastMs });
    if (square !== undefined) lastMs = move.timeMs;
    board.play(move);
  }
  return steps;
}
