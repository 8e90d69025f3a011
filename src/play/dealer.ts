import type { Rules } from '../engine/game';
import { squareCount, type Size } from '../engine/grid';
import { layMines, layoutOf, type Layout } from '../engine/layout';
import { seededRandom } from '../engine/random';
import type { Help, Notice } from '../protocol/snapshot';
import type { PendingJobs } from './pending-jobs';
import type { GameServices } from './services';

/** No-guess boards are quickly found up to this density. */
const EASY_DENSITY = 0.3;

function fewerMines(size: Size): number {
  return Math.max(1, Math.floor(Math.min(size.mines * 0.8, squareCount(size) * EASY_DENSITY)));
}

interface DealerEvents {
  dealt(rules: Rules, layout: Layout, start: number): void;
  /** The deal was cancelled, or no board was found. */
  gaveUp(): void;
}

/** Lays the mines for a first click: at once for a classic board, and in the worker for a no-guess one. */
export class Dealer {
  /** What the player did while the board was being dealt. */
  private waiting?: (() => void)[];
  private failed?: { rules: Rules; start: number; notice: Notice };

  constructor(
    private readonly services: GameServices,
    private readonly jobs: PendingJobs,
    private readonly events: DealerEvents,
  ) {}

  /** Why the last deal failed, and what the player can have instead. */
  get help(): Pick<Help, 'notice' | 'offer'> {
    if (!this.failed) return {};
    const { notice, rules } = this.failed;
    return { notice, offer: { fewerMines: rules.size.mines > 1 ? fewerMines(rules.size) : undefined } };
  }

  /** Does `action` now, or in its turn after the deal that is under way. If that deal fails, it is dropped. */
  afterDeal(action: () => void): void {
    if (this.waiting) this.waiting.push(action);
    else action();
  }

  deal(rules: Rules, start: number): void {
    const { size, firstClick, noGuess } = rules;
    const seed = this.services.seed();
    this.failed = undefined;
    if (!noGuess) {
      this.events.dealt(rules, layMines(size, start, firstClick, seededRandom(seed)), start);
      return;
    }
    const waiting: (() => void)[] = (this.waiting = []);
    this.jobs.start(
      'deal',
      async (signal) => ({
        mineAt: await this.services.work.run('generateNoGuess', [size, start, seed], signal),
      }),
      ({ value, failure }) => {
        this.waiting = undefined;
        if (value?.mineAt) {
          this.events.dealt(rules, layoutOf(size, value.mineAt), start);
          for (const action of waiting) action();
          return;
        }
        if (value ?? failure)
          this.failed = { rules, start, notice: failure ?? { kind: 'no-board-found', size } };
        this.events.gaveUp();
      },
    );
  }

  /** Plays the first click again, under the easier rules that were offered. */
  acceptOffer(choice: 'classic' | 'fewerMines'): void {
    if (!this.failed) return;
    const { rules, start } = this.failed;
    const size = { ...rules.size, mines: fewerMines(rules.size) };
    this.deal(choice === 'classic' ? { ...rules, noGuess: false } : { ...rules, size }, start);
  }

  withdrawOffer(): void {
    this.failed = undefined;
  }
}
