import { columnOf, distance, rowOf } from '../../engine/grid';
import type { Pattern, Technique } from '../../engine/techniques';
import type { Demand, Evidence } from './evidence';
import type { Inference } from './step';

interface Named {
  technique: Technique;
  pattern?: Pattern;
}

const LONG_PATTERNS: [Pattern, number[]][] = [
  ['1-2-2-1', [1, 2, 2, 1]],
  ['1-2-1', [1, 2, 1]],
];

/** Names one deduction: a single inference, or the steps of a chain. */
export function techniqueOf(evidence: Evidence, steps: Inference[]): Named {
  const [{ kind, numbers, mines }] = steps;
  if (steps.some(({ count }) => count)) return { technique: 'counting' };
  if (kind === 'one-number') return { technique: mines.length > 0 ? 'all-mines' : 'all-safe' };
  return kind === 'two-numbers' ? techniqueOfPair(evidence, numbers[0], numbers[1]) : { technique: 'chain' };
}

/** `greater` needs at least as many mines as `lesser`. */
function techniqueOfPair(evidence: Evidence, greater: Demand, lesser: Demand): Named {
  const { position } = evidence;
  if (distance(position, greater.clue, lesser.clue) !== 1) return { technique: 'overlap' };
  const inRow = rowOf(position, greater.clue) === rowOf(position, lesser.clue);
  const lineOf = (square: number): number => (inRow ? rowOf : columnOf)(position, square);

  // Along a wall, the squares that two numbers share lie on one side of them. In a pocket they lie on both.
  const shared = greater.unknown.filter((square) => lesser.unknown.includes(square));
  if (new Set(shared.map(lineOf)).size > 1)
    return { technique: shared.length === greater.unknown.length ? 'hole' : 'overlap' };

  const needs = `${lesser.need}-${greater.need}`;
  const short = needs === '1-1' || needs === '1-2' ? needs : undefined;
  const run = longPatternAround(evidence, [greater.clue, lesser.clue], lineOf, lineOf(shared[0]));
  const pattern = run?.pattern ?? short;
  if (!pattern) return { technique: 'overlap' };
  const isReduced = (run?.demands ?? [greater, lesser]).some(({ number, need }) => need !== number);
  return { technique: isReduced ? 'reduction' : pattern, pattern };
}

/** The longer run that two neighbouring numbers are part of. All its unknown squares lie in the line `wall`. */
function longPatternAround(
  evidence: Evidence,
  [a, b]: number[],
  lineOf: (square: number) => number,
  wall: number,
): { pattern: Pattern; demands: Demand[] } | undefined {
  const { cells } = evidence.position;
  const [first, step] = [Math.min(a, b), Math.abs(a - b)];
  const isNumberInLine = (square: number): boolean =>
    square >= 0 && square < cells.length && cells[square] >= 0 && lineOf(square) === lineOf(first);

  for (const [pattern, needs] of LONG_PATTERNS) {
    for (let start = 2 - needs.length; start <= 0; start++) {
      const clues = needs.map((_, index) => first + (start + index) * step);
      if (!clues.every(isNumberInLine)) continue;
      const demands = clues.map((clue) => evidence.demandOf(clue));
      const fits = demands.every(
        ({ need, unknown }, index) =>
          need === needs[index] && unknown.every((square) => lineOf(square) === wall),
      );
      if (fits) return { pattern, demands };
    }
  }
  return undefined;
}
