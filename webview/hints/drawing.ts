// Which signs a hint or a verdict puts on which squares. None of this touches the page.
import { needsOf } from '../../src/engine/pencil';
import type { ShownHint, Snapshot } from '../../src/protocol/snapshot';
import type { Grade } from '../../src/solver/grades/grade';
import type { Demand, Settled } from '../../src/solver/proofs/evidence';
import type { Step } from '../../src/solver/proofs/step';
import { hasLeadIn } from '../../src/text/hints';
import { letterOf } from '../../src/text/signs';
import type { Drawing, SquareSign } from '../board/square-look';

type Placed = [square: number, sign: SquareSign];

function placed(squares: number[], sign: SquareSign): Placed[] {
  return squares.map((square) => [square, sign]);
}

function drawingFrom(signs: Placed[]): Drawing {
  const drawing: Drawing = new Map();
  for (const [square, sign] of signs) drawing.set(square, [...(drawing.get(square) ?? []), sign]);
  return drawing;
}

function settledSigns({ safe, mines }: Settled, isSupposed: boolean, isEarlier = false): Placed[] {
  return [
    ...placed(safe, { kind: isSupposed ? 'supposed-safe' : 'safe', isEarlier }),
    ...placed(mines, { kind: isSupposed ? 'supposed-mine' : 'mine', isEarlier }),
  ];
}

function numberSigns(numbers: Demand[]): Placed[] {
  const regions = new Map<number, SquareSign>();
  const clues = numbers.flatMap(({ clue, number, need, unknown }, index): Placed[] => {
    const letter = letterOf(index, numbers.length);
    for (const square of unknown) {
      const other = regions.get(square);
      regions.set(
        square,
        other ? { kind: 'shared', letter: `${other.letter ?? ''}${letter}` } : { kind: 'region', letter },
      );
    }
    const needSign: Placed[] =
      need < number && need >= 0 ? [[clue, { kind: 'need', letter, figure: String(need) }]] : [];
    return [[clue, { kind: 'number', letter }], ...needSign];
  });
  return [...regions, ...clues];
}

function stepSigns(steps: Step[], index: number): Placed[] {
  const step = steps[index];
  const known = steps.slice(0, index).filter(({ depth }) => depth === 0);
  // A chain starts by giving its answer, which is the opposite of what it goes on to suppose.
  const settled =
    step.kind === 'suppose' && step.depth === 1
      ? settledSigns({ safe: step.mines, mines: step.safe }, false)
      : settledSigns(step, step.depth > 0);
  return [
    ...numberSigns(step.numbers),
    ...known.flatMap((each) => settledSigns(each, false, true)),
    ...settledSigns(step.supposed, true, true),
    ...settled,
  ];
}

export function drawingOfClues(clues: number[]): Drawing {
  return drawingFrom(placed(clues, { kind: 'number' }));
}

/** Step 0 of a proof marks only the numbers to look at. */
export function drawingOfHint(hint: ShownHint, step: number): Drawing {
  if (!('finding' in hint))
    return drawingFrom([[hint.square, { kind: hint.kind === 'guess' ? 'guess' : 'safe' }]]);
  const { finding, square } = hint;
  if (step === 0) return drawingOfClues(finding.clues);
  const goal = step === 1 && hasLeadIn(finding) ? placed([square], { kind: 'guess', isEarlier: true }) : [];
  return drawingFrom([...stepSigns(finding.steps, step - 1), ...goal]);
}

/** The pencil marks and what follows from them, and a ring on a slip. A hint's argument needs the board to itself. */
function drawingOfPuzzle(
  { size, squares, puzzle, lastMove, help: { hint, hintStep } }: Snapshot,
  showsNeeds: boolean,
): Drawing {
  const marks = new Map(puzzle?.pencilMarks);
  const notes = needsOf(size, squares, marks).flatMap(({ square, need, isContradicted }) => [
    ...placed(isContradicted ? [square] : [], { kind: 'contradicted' }),
    ...placed(showsNeeds ? [square] : [], { kind: 'need', figure: String(need) }),
  ]);
  return drawingFrom([
    ...placed(hint && 'finding' in hint && hintStep === 0 ? hint.finding.clues : [], { kind: 'number' }),
    ...[...marks].map(([square, kind]): Placed => [square, { kind }]),
    ...notes,
    ...placed(lastMove?.kind === 'slip' ? [lastMove.square] : [], { kind: 'move' }),
  ]);
}

/** A hint, a puzzle's notes, the 50/50s that are free, or what was provable when a guess lost under strict rules. */
export function drawingOfGame(game: Snapshot, showsNeeds = false): Drawing | undefined {
  const { help, mode, result } = game;
  const { hint, hintStep, owed = [] } = help;
  if (mode.puzzle && !(hint && hintStep > 0)) return drawingOfPuzzle(game, showsNeeds);
  if (hint) return drawingOfHint(hint, hintStep);
  if (owed.length > 0) return drawingFrom(placed(owed, { kind: 'guess', isEarlier: true }));
  const proof = mode.guesses === 'strict' ? result?.verdict?.proof : undefined;
  return proof?.kind === 'safe' ? drawingFrom(placed(proof.finding.safe, { kind: 'safe' })) : undefined;
}

/** Adds the ring of a move to a drawing. */
export function withMove(square: number, drawing: Drawing = new Map()): Drawing {
  return new Map(drawing).set(square, [...(drawing.get(square) ?? []), { kind: 'move' }]);
}

/** The squares of a 50/50 that nothing could settle, if the grade rests on one. */
export function drawingOfOwed(grade: Grade): Drawing {
  return drawingFrom(placed(('owed' in grade && grade.owed) || [], { kind: 'number' }));
}
