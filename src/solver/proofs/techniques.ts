import { columnOf, distance, rowOf } from '../../engine/grid';
import type { Demand, Evidence } from './evidence';

/** The community's names for two numbers that stand side by side along a wall. */
export type Pattern = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

export type Technique =
  | 'all-mines'
  | 'all-safe'
  | Pattern
  /** A pattern that shows only once the known mines are counted. */
  | 'reduction'
  /** A number in a pocket of the wall, whose squares all touch the number next to it. */
  | 'hole'
  /** Any other two numbers that share squares. */
  | 'overlap'
  | 'chain'
  | 'counting';

const LONG_PATTERNS: [Pattern, number[]][] = [
  ['1-2-2-1', [1, 2, 2, 1]],
  ['1-2-1', [1, 2, 1]],
];

/** Names the way in which two numbers prove something. `greater` needs at least as many mines as `lesser`. */
export function techniqueOfPair(
  evidence: Evidence,
  greater: Demand,
  lesser: Demand,
): { technique: Technique; pattern?: Pattern } {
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
