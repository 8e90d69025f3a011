// Answers drills from what is on screen.
import assert from 'node:assert/strict';
import { proofsOn } from './puzzles';
import { eventually } from './until';

const isOver = async (panel) => (await panel.text('.counter')) === '';

/** Opens a square that is proved safe, or one that is not. */
async function clickSquare(panel, isRight) {
  await panel.hasFocus();
  const states = await panel.states();
  const mines = Number(await panel.text('.counter')) + states.filter((state) => state === 'flag').length;
  const squares = Uint8Array.from(
    states,
    (state: string) => ({ hidden: 9, flag: 10 })[state] ?? Number(state),
  );
  const { safe, unproved } = proofsOn({ size: { ...(await panel.size()), mines }, squares });
  await panel.cell((isRight ? safe : unproved)[0]).click();
}

/** In a Sprint, where the next position follows at once. */
export async function answerDrill(panel, isRight) {
  await panel.hasFocus();
  const before = await panel.gameId();
  await clickSquare(panel, isRight);
  await eventually(async () => assert.notEqual(await panel.gameId(), before));
}

/** With a miss on the first board. */
export async function finishDrills({ panel }) {
  await clickSquare(panel, false);
  await panel.frame.locator('.feedback').waitFor();
  for (let board = 1; board <= 10; board++) {
    await clickSquare(panel, true);
    await panel.frame.locator('button#next').click();
    await panel.frame.locator('button#next').waitFor({ state: 'detached' });
  }
}

/** Misses use the time up. */
export async function finishSprint(panel) {
  while (!(await isOver(panel))) await answerDrill(panel, false);
}
