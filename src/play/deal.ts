// Lays the mines for a first click.
import type { Rules } from '../engine/game';
import { layMines, layoutOf, type Layout } from '../engine/layout';
import { seededRandom } from '../engine/random';
import type { Help, Notice } from '../protocol/snapshot';
import type { Offers } from '../solver/deal/offers';
import type { GameServices } from './services';

export interface Deal {
  rules: Rules;
  start: number;
  layout: Layout;
}

/** Why there is no no-guess board, and what the player can have instead. */
export interface FailedDeal extends Omit<Deal, 'layout'> {
  notice: Notice;
  offers: Offers;
}

export function dealClassic(rules: Rules, start: number, seed: number): Deal {
  return { rules, start, layout: layMines(rules.size, start, rules.firstClick, seededRandom(seed)) };
}

export async function dealNoGuess(
  rules: Rules,
  start: number,
  services: GameServices,
  signal: AbortSignal,
): Promise<Deal | FailedDeal> {
  const { size, logic } = rules;
  const { mineAt, offers } = await services.work.run(
    'dealNoGuess',
    [size, start, services.seed(), logic],
    signal,
  );
  return mineAt
    ? { rules, start, layout: layoutOf(size, mineAt) }
    : { rules, start, offers, notice: { kind: 'no-board-found', size, logic } };
}

/** The same first click under the other rules that the player has chosen. Undefined if they were not offered. */
export function dealInstead(
  { rules, start, offers }: FailedDeal,
  choice: 'classic' | keyof Offers,
  seed: number,
): Deal | undefined {
  if (choice === 'classic') return dealClassic({ ...rules, noGuess: false, logic: undefined }, start, seed);
  const mineAt = offers[choice]?.mineAt;
  if (!mineAt) return undefined;
  const layout = layoutOf(rules.size, mineAt);
  const size = { ...rules.size, mines: layout.mines };
  return { rules: { ...rules, size, logic: offers.otherLogic?.logic }, start, layout };
}

export function helpAfter({ notice, offers }: FailedDeal): Pick<Help, 'notice' | 'offer'> {
  return { notice, offer: { fewerMines: offers.fewerMines?.mines, otherLogic: offers.otherLogic?.logic } };
}
