import type { Board } from '../engine/board';
import type { Game, Move } from '../engine/game';
import type { Layout } from '../engine/layout';
import type { Help } from '../protocol/snapshot';
import type { PendingJobs } from './pending-jobs';
import type { GameServices } from './services';
import type { Turns } from './turns';

interface Refereed {
  current(): { game: Game; board: Board };
  /** With a layout, the mines move there first. */
  apply(move: Move, layout?: Layout): void;
  update(): void;
}

/**
 * Applies the rules `fair` and `strict`. It looks at each new position in the worker, ahead of the player, so that
 * only a move which may be a guess has to wait.
 */
export class Referee {
  help: Pick<Help, 'freeGuess' | 'owed'> = {};
  /** What was proved once stays proved. */
  private readonly safe = new Set<number>();
  private isLooking = false;
  private lookedAt = -1;

  constructor(
    private readonly services: GameServices,
    private readonly jobs: PendingJobs,
    private readonly turns: Turns,
    private readonly refereed: Refereed,
  ) {}

  play(move: Move): void {
    const { refereed, services } = this;
    const { game, board } = refereed.current();
    const { guesses } = game.rules;
    const targets = guesses && board.status === 'playing' ? board.targetsOf(move) : [];
    // Waiting only where a mine lies would show that it does.
    if (targets.every((square) => this.safe.has(square))) {
      refereed.apply(move);
      return;
    }
    this.turns.hold();
    this.jobs.start(
      'guess',
      async (signal) => ({
        layout: await services.work.run('layoutForMove', [game, move, services.seed()], signal),
      }),
      ({ value, failure }) => {
        // Should the worker fail, the move is left to luck.
        this.turns.release((value ?? failure) && (() => refereed.apply(move, value?.layout)));
        refereed.update();
      },
    );
  }

  /** Call it whenever squares may have opened. One look is under way at a time. */
  look(): void {
    const { game, board } = this.refereed.current();
    const { size, squares, openCount, status } = board;
    if (openCount !== this.lookedAt || status !== 'playing') this.help = {};
    if (!game.rules.guesses || status !== 'playing' || this.isLooking || openCount === this.lookedAt) return;
    this.isLooking = true;
    void this.services.work
      .run('outlookOf', [size, squares.slice()])
      .catch(() => undefined)
      .then((outlook) => {
        this.isLooking = false;
        // Another window's state may have taken the board's place.
        if (board === this.refereed.current().board) {
          for (const square of outlook?.safe ?? []) this.safe.add(square);
          this.lookedAt = openCount;
          this.help = { freeGuess: outlook?.freeGuess, owed: outlook?.owed };
        }
        this.look();
        if (this.help.freeGuess) this.refereed.update();
      });
  }

  /** The board is another, on which nothing has been proved. */
  reset(): void {
    this.safe.clear();
    this.lookedAt = -1;
    this.look();
  }
}
