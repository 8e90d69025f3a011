import type { Rules } from '../engine/game';
import { layMines, layoutOf, type Layout } from '../engine/layout';
import { seededRandom } from '../engine/random';
import type { Help, Notice } from '../protocol/snapshot';
import type { Offers } from '../solver/deal/offers';
import type { PendingJobs } from './pending-jobs';
import type { GameServices } from './services';
import type { Turns } from './turns';

interface DealerEvents {
  dealt(rules: Rules, layout: Layout, start: number): void;
  /** The deal was cancelled, or no board was found. */
  gaveUp(): void;
}

/** Lays the mines for a first click: at once for a classic board, and in the worker for a no-guess one. */
export class Dealer {
  private failed?: { rules: Rules; start: number; notice: Notice; offers: Offers };

  constructor(
    private readonly services: GameServices,
    private readonly jobs: PendingJobs,
    private readonly turns: Turns,
    private readonly events: DealerEvents,
  ) {}

  /** Why the last deal failed, and what the player can have instead. */
  get help(): Pick<Help, 'notice' | 'offer'> {
    if (!this.failed) return {};
    const { notice, offers } = this.failed;
    return { notice, offer: { fewerMines: offers.fewerMines?.mines, otherLogic: offers.otherLogic?.logic } };
  }

  deal(rules: Rules, start: number): void {
    const { size, firstClick, noGuess, logic } = rules;
    const seed = this.services.seed();
    this.failed = undefined;
    if (!noGuess) {
      this.events.dealt(rules, layMines(size, start, firstClick, seededRandom(seed)), start);
      return;
    }
    this.turns.hold();
    this.jobs.start(
      'deal',
      (signal) => this.services.work.run('dealNoGuess', [size, start, seed, logic], signal),
      ({ value, failure }) => {
        const { mineAt, offers = {} } = value ?? {};
        this.turns.release(mineAt && (() => this.events.dealt(rules, layoutOf(size, mineAt), start)));
        if (mineAt) return;
        if (value ?? failure)
          this.failed = { rules, start, offers, notice: failure ?? { kind: 'no-board-found', size, logic } };
        this.events.gaveUp();
      },
    );
  }

  /** Plays the first click again, under the other rules that were offered. */
  acceptOffer(choice: 'classic' | keyof Offers): void {
    if (!this.failed) return;
    const { rules, start, offers } = this.failed;
    if (choice === 'classic') {
      this.deal({ ...rules, noGuess: false, logic: undefined }, start);
      return;
    }
    const mineAt = offers[choice]?.mineAt;
    if (!mineAt) return;
    const layout = layoutOf(rules.size, mineAt);
    this.failed = undefined;
    this.events.dealt(
      { ...rules, size: { ...rules.size, mines: layout.mines }, logic: offers.otherLogic?.logic },
      layout,
      start,
    );
  }

  withdrawOffer(): void {
    this.failed = undefined;
  }
}
