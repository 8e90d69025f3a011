import { Signal } from '../base/signal';
import type { Technique } from '../engine/techniques';
import { Clock } from '../play/clock';
import type { GameServices } from '../play/services';
import type { SprintProgress } from '../protocol/learn-page';
import { dealDrill } from './drill-set';
import type { Exercise } from './exercise';

const LENGTH_MS = 180_000;
const PENALTY_MS = 10_000;
/** Each rung lasts a few positions, and the last goes on for good. */
const LADDER: Technique[][] = [
  ['all-mines', 'all-safe'],
  ['1-1', '1-2'],
  ['1-2-1', '1-2-2-1', 'hole'],
  ['reduction', 'overlap'],
  ['chain', 'overlap', 'counting'],
];
const POSITIONS_PER_RUNG = 6;

/** Three minutes of drills that get harder. The clock starts with the first answer, and runs while the player is there. */
export class Sprint {
  readonly ticked = new Signal();
  /** So far. */
  readonly exercises: Exercise[] = [];
  private readonly clock: Clock;
  private upcoming: Promise<Exercise>;
  private isPaused = false;
  private isAtBoard = false;

  constructor(private readonly services: GameServices) {
    this.clock = new Clock(services.time, 0, () => this.ticked.fire());
    this.upcoming = this.deal();
  }

  get isOver(): boolean {
    return this.progress.leftMs === 0;
  }

  get progress(): SprintProgress {
    const results = this.exercises.flatMap(({ result }) => result ?? []);
    const score = results.filter((result) => result === 'right').length;
    const hasBegun = results.length > 0;
    const clockRuns = this.clock.isRunning;
    return {
      score,
      hasBegun,
      clockRuns,
      leftMs: Math.max(0, LENGTH_MS - this.clock.elapsedMs - PENALTY_MS * (results.length - score)),
      hasJustMissed: results.at(-1) === 'missed',
      pause: this.isPaused ? 'player' : hasBegun && !clockRuns ? 'away' : undefined,
    };
  }

  /** The one after it is dealt meanwhile. Undefined at the end. */
  async next(): Promise<Exercise | undefined> {
    if (this.isOver) return undefined;
    this.exercises.push(await this.upcoming);
    this.upcoming = this.deal();
    this.updateClock();
    return this.exercises.at(-1);
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused && this.progress.hasBegun;
    this.updateClock();
  }

  /** See `Clock.heartbeat`. */
  heartbeat(isAtBoard: boolean, awakeMs?: number): void {
    if (this.isAtBoard) this.clock.heartbeat(awakeMs);
    this.isAtBoard = isAtBoard;
    this.updateClock();
  }

  private deal(): Promise<Exercise> {
    const { length } = this.exercises;
    const rung = LADDER[Math.min(Math.floor(length / POSITIONS_PER_RUNG), LADDER.length - 1)];
    const dealt = dealDrill(rung[this.services.seed() % rung.length], this.services);
    // A failure is reported when the position is asked for, which may be never.
    dealt.catch(() => undefined);
    return dealt;
  }

  private updateClock(): void {
    this.clock.setMode(this.progress.hasBegun && this.isAtBoard && !this.isPaused ? 'watched' : 'stopped');
  }
}
