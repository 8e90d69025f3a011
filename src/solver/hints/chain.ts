import { columnOf, rowOf, type Grid } from '../../engine/grid';
import { capitalised, plural } from '../../engine/words';
import { without, type Demand, type Evidence, type Step } from './evidence';
import { stepsOfOne, stepsOfTwo } from './simple-steps';

export interface Link {
  /** The number that this link of the chain is about. */
  clue?: number;
  text: string;
}

const list = new Intl.ListFormat('en-GB');

function directions(grid: Grid, from: number, squares: number[]): string {
  return list.format(
    squares.map((square) => {
      const vertical = ['up', '', 'down'][rowOf(grid, square) - rowOf(grid, from) + 1];
      const horizontal = ['left', '', 'right'][columnOf(grid, square) - columnOf(grid, from) + 1];
      return [vertical, horizontal].filter(Boolean).join('-');
    }),
  );
}

function contradiction(evidence: Evidence, demands: Demand[]): Link | undefined {
  for (const { clue, need, unknown } of demands) {
    const name = evidence.nameOf(clue);
    if (need < 0) return { clue, text: `Then ${name} would touch too many mines.` };
    if (need > unknown.length)
      return { clue, text: `Then ${name} would have too few squares left for its mines.` };
  }
  for (const greater of demands) {
    for (const lesser of demands) {
      if (greater.need - lesser.need <= without(greater.unknown, lesser.unknown).length) continue;
      const text = `Then ${evidence.nameOf(greater.clue)} would need ${plural(greater.need, 'more mine')}, and ${evidence.nameOf(lesser.clue)} would not leave it room.`;
      return { clue: greater.clue, text };
    }
  }
  return undefined;
}

/** Supposes the opposite of the step, and follows its numbers until one of them cannot be met. */
export function followChain(evidence: Evidence, step: Step): Link[] {
  const supposed = new Map([[step.square, !step.isMine]]);
  const links: Link[] = [];
  for (;;) {
    const demands = step.clues.map((clue): Demand => {
      const { unknown, need } = evidence.demandOf(clue);
      const mines = unknown.filter((square) => supposed.get(square)).length;
      return { clue, unknown: unknown.filter((square) => !supposed.has(square)), need: need - mines };
    });
    const end = contradiction(evidence, demands);
    if (end) return [...links, end];

    const forced = [
      ...demands.map(stepsOfOne),
      ...demands.flatMap((a) => demands.map((b) => stepsOfTwo(a, b))),
    ].find((steps) => steps.length > 0);
    if (!forced)
      return [
        ...links,
        { text: 'However the other squares are filled, one of the marked numbers is then wrong.' },
      ];
    const [{ isMine, clues }] = forced;
    const squares = forced.filter((each) => each.isMine === isMine).map(({ square }) => square);
    const [clue, partner] = isMine ? clues : clues.toReversed();
    const subject =
      evidence.nameOf(clue) + (clues.length > 1 ? `, together with ${evidence.nameOf(partner)},` : '');
    const where = directions(evidence.position, clue, squares);
    const text = isMine
      ? `would need ${squares.length > 1 ? 'mines' : 'a mine'} next to it: ${where}`
      : `would have no mine left for its ${squares.length > 1 ? 'neighbours' : 'neighbour'} ${where}`;
    links.push({ clue, text: `${capitalised(subject)} ${text}.` });
    for (const square of squares) supposed.set(square, isMine);
  }
}
