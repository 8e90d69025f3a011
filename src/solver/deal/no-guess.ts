import { MAX_SIDE, neighbours, squareCount, type Size } from '../../engine/grid';
import { candidateSquares, drawSquares } from '../../engine/layout';
import { seededRandom } from '../../engine/random';
import { knowledgeFor, OUTSIDE, type Knowledge } from '../odds/knowledge';
import { playByLogic } from './playthrough';
import { Repair } from './repair';

/** Up to Evil's size and density, boards are drawn until one needs no guess, which is exactly uniform. */
const UNIFORM = { squares: 600, density: 130 / 600, draws: 30_000 };
/** Elsewhere, this many squares' worth of boards are drawn before repairing one. */
const SQUARES_TO_DRAW = 6000;
const STEPS_PER_COUNT = 200_000;

/**
 * Whether a mine and a safe square beside it could swap without any number changing. No logic can tell
 * those two layouts apart. Half of all Expert boards fail this way, and it is far cheaper to see than to solve.
 */
function hasCoinToss(
  { state, stride }: Knowledge,
  mineSpots: Int32Array,
  mineAt: Uint8Array,
  start: number,
): boolean {
  const isMute = (spot: number): boolean => mineAt[spot] === 1 || state[spot] === OUTSIDE;
  for (let index = 0; index < mineSpots.length; index++) {
    const mine = mineSpots[index];
    for (let way = 0; way < 4; way++) {
      const along = (way & 1 ? 1 : stride) * (way & 2 ? 1 : -1);
      const across = way & 1 ? stride : 1;
      const [behind, safe, beyond] = [mine - along, mine + along, mine + 2 * along];
      if (!isMute(behind) || isMute(safe) || !isMute(beyond) || safe === start) continue;
      if (
        isMute(behind - across) &&
        isMute(behind + across) &&
        isMute(beyond - across) &&
        isMute(beyond + across)
      )
        return true;
    }
  }
  return false;
}

/** A board that opens at `start` and that logic alone clears from there. Undefined if none is found. */
export function generateNoGuess(size: Size, start: number, seed: number): Uint8Array | undefined {
  const squares = squareCount(size);
  const inRange = (value: number, min: number, max: number): boolean =>
    Number.isInteger(value) && value >= min && value <= max;
  if (
    !inRange(size.rows, 1, MAX_SIDE) ||
    !inRange(size.columns, 1, MAX_SIDE) ||
    !inRange(size.mines, 0, Infinity) ||
    !inRange(start, 0, squares - 1)
  ) {
    throw new RangeError(
      `There is no square ${start} on a board of ${size.rows}×${size.columns} with ${size.mines} mines.`,
    );
  }
  if (size.mines > squares - 1 - neighbours(size, start).length) return undefined;

  const random = seededRandom(seed);
  const knowledge = knowledgeFor(size);
  const startSpot = knowledge.spotOf(start);
  const candidates = candidateSquares(size, start, 'opening').map((square) => knowledge.spotOf(square));
  const mineSpots = candidates.subarray(0, size.mines);
  const mineAt = new Uint8Array(knowledge.state.length);
  const layout = (): Uint8Array =>
    new Uint8Array(squares).map((_, square) => mineAt[knowledge.spotOf(square)]);
  const draw = (): void => {
    drawSquares(candidates, size.mines, random);
    mineAt.fill(0);
    for (let index = 0; index < mineSpots.length; index++) mineAt[mineSpots[index]] = 1;
  };

  const uniform = squares <= UNIFORM.squares && size.mines / squares <= UNIFORM.density;
  for (let draws = uniform ? UNIFORM.draws : Math.floor(SQUARES_TO_DRAW / squares); draws > 0; draws--) {
    draw();
    if (hasCoinToss(knowledge, mineSpots, mineAt, startSpot)) continue;
    knowledge.cover(mineSpots);
    knowledge.prove(startSpot, false);
    if (playByLogic(knowledge, STEPS_PER_COUNT)) return layout();
  }

  const repair = new Repair(knowledge, { mineAt, candidates, startSpot }, random);
  while (repair.hasBudget) {
    draw();
    if (repair.run()) return layout();
  }
  return undefined;
}
