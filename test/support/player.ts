import assert from 'node:assert/strict';
import { neighbours } from '../../src/engine/grid';

const isNumber = (state) => /^\d$/.test(state);

/** The squares that the numbers prove, one or two numbers at a time. It sees only what a player sees. */
export function deduce(grid, states) {
  const mines = new Set<number>();
  const safe = new Set<number>();
  for (let known = -1; known < mines.size + safe.size;) {
    known = mines.size + safe.size;
    const clues = [...states.keys()]
      .filter((square) => isNumber(states[square]))
      .map((square) => {
        const closed = neighbours(grid, square).filter(
          (other) => !isNumber(states[other]) && !safe.has(other),
        );
        const unknown = closed.filter((other) => !mines.has(other));
        return { unknown, need: Number(states[square]) - (closed.length - unknown.length) };
      })
      .filter(({ unknown }) => unknown.length > 0);
    const nothing = { unknown: [], need: 0 };
    for (const a of [nothing, ...clues]) {
      for (const b of [nothing, ...clues]) {
        const onlyB = b.unknown.filter((square) => !a.unknown.includes(square));
        if (b.need - a.need !== onlyB.length) continue;
        for (const square of onlyB) mines.add(square);
        for (const square of a.unknown) if (!b.unknown.includes(square)) safe.add(square);
      }
    }
  }
  return { safe: [...safe], mines: [...mines] };
}

/** One way of playing: by mouse, by key, by touch or typed. */
interface Hands {
  grid: { rows: number; columns: number };
  restart(): Promise<unknown>;
  states(): Promise<string[]>;
  open(square: number): Promise<unknown>;
  flag?(square: number): Promise<unknown>;
  ending(): Promise<string | undefined>;
}

/** Plays games until one ends as wanted. The mines are random, so a single game may go the other way. */
export async function playUntil(wanted: 'won' | 'lost', hands: Hands) {
  for (let attempt = 0; attempt < 40; attempt++) {
    await hands.restart();
    let ending;
    let flagged = !hands.flag;
    while (!(ending = await hands.ending())) {
      const states = await hands.states();
      const { safe, mines } = deduce(hands.grid, states);
      const guess = states.findIndex((state, square) => state === 'hidden' && !mines.includes(square));
      if (wanted === 'won' && !flagged && mines.length > 0) {
        await hands.flag(mines[0]);
        flagged = true;
      }
      await hands.open((wanted === 'lost' ? mines[0] : undefined) ?? safe[0] ?? guess);
    }
    if (ending === wanted) return;
  }
  assert.fail(`No game of 40 was ${wanted}.`);
}

export const endingIn = (text) => /You (won|lost)/.exec(text)?.[1];

export async function mouseHands(panel) {
  return {
    grid: await panel.size(),
    restart: () => panel.restart(),
    states: () => panel.states(),
    open: (square) => panel.click(square),
    flag: (square) => panel.click(square, 'right'),
    ending: async () => endingIn(await panel.text('.result .outcome')),
  };
}

/** Deals until a number has all its mines proved, and a safe square beside it that a chord would open. */
export async function findChord(panel) {
  const grid = await panel.size();
  for (;;) {
    await panel.restart();
    await panel.click(Math.floor(grid.rows / 2) * grid.columns + 3);
    const states = await panel.states();
    const { safe, mines } = deduce(grid, states);
    for (const number of states.keys()) {
      const around = neighbours(grid, number);
      const [mine, target] = [mines, safe].map((squares) =>
        around.find((square) => squares.includes(square)),
      );
      const spare = mines.find((square) => !around.includes(square));
      const playing = states.filter((state) => state === 'hidden').length > 25;
      if (playing && states[number] === '1' && ![mine, target, spare].includes(undefined))
        return { number, mine, target, spare };
    }
  }
}
