import { Board } from '../engine/board';
import { isFinished, type Move, type MoveKind, type Status } from '../engine/game';
import { layMines } from '../engine/layout';
import { levelName } from '../engine/levels';
import { figuresOf } from '../engine/measures';
import { seededRandom } from '../engine/random';
import { canOpen, isOpen } from '../engine/square';
import { formatClock } from '../engine/words';
import type { Gesture, Outcome, Result, Snapshot } from '../protocol';
import { Clock } from './clock';
import type { GameRecord } from './record';
import { labelsOf, scoreOf } from './score';
import { Signal } from './signal';
import type { Time } from './time';

export interface Surroundings {
  time: Time;
  seed(): number;
}

/** A game being played. The panel, a board file's editor and the terminal are all views of one. */
export class LiveGame {
  readonly changed = new Signal();
  /** The clock passed a whole second. */
  readonly ticked = new Signal();
  readonly finished = new Signal();
  private readonly board: Board;
  private readonly clock: Clock;
  /** The open views, and whether the player is at each. */
  private readonly views = new Map<object, boolean>();
  private outcome?: Outcome;
  private result?: Result;

  constructor(
    private readonly state: GameRecord,
    private readonly surroundings: Surroundings,
  ) {
    this.board = Board.after(state);
    this.clock = new Clock(surroundings.time, state.elapsedMs, () => this.ticked.fire());
    if (this.isOver) this.conclude();
  }

  get id(): string {
    return this.state.id;
  }

  get status(): Status {
    return this.board.status;
  }

  get isOver(): boolean {
    return isFinished(this.status);
  }

  get hasViews(): boolean {
    return this.views.size > 0;
  }

  get record(): GameRecord {
    return { ...this.state, moves: [...this.state.moves], elapsedMs: this.clock.elapsedMs };
  }

  get snapshot(): Snapshot {
    const { id, size, noGuess } = this.state;
    return {
      id,
      size,
      noGuess,
      level: levelName(size),
      status: this.status,
      squares: this.board.squares,
      minesLeft: this.board.minesLeft,
      clock: formatClock(this.clock.elapsedMs),
      pause: this.pause,
      outcome: this.outcome,
      result: this.result,
    };
  }

  private get pause(): Snapshot['pause'] {
    if (this.status !== 'playing') return undefined;
    if (this.state.pausedByPlayer) return 'player';
    return [...this.views.values()].includes(true) ? undefined : 'away';
  }

  /** A move still counts while the player is away: it was made just before they left. */
  play(gesture: Gesture, square: number, questionMarks = false): void {
    const state = this.board.squares.at(square);
    if (state === undefined || this.isOver || this.state.pausedByPlayer) return;
    const kinds: Record<Gesture, MoveKind> = {
      open: 'open',
      chord: 'chord',
      openOrChord: isOpen(state) ? 'chord' : 'open',
      flag: questionMarks ? 'cycle' : 'flag',
    };
    const kind = kinds[gesture];
    if (kind === 'open' && canOpen(state) && !this.state.layout) {
      const { size, firstClick } = this.state;
      this.state.layout = layMines(size, square, firstClick, seededRandom(this.surroundings.seed()));
      this.board.lay(this.state.layout);
    }
    this.apply({ kind, square });
  }

  setPaused(paused: boolean): void {
    if (this.status !== 'playing' || paused === this.state.pausedByPlayer) return;
    this.state.pausedByPlayer = paused;
    this.update();
  }

  /** The clock runs only while the player is at one of the views. */
  attend(view: object, present: boolean): void {
    if (this.views.get(view) === present) return;
    this.views.set(view, present);
    this.update();
  }

  leave(view: object): void {
    if (this.views.delete(view)) this.update();
  }

  celebrate(celebration: string): void {
    if (!this.result) return;
    this.result = { ...this.result, celebration };
    this.update();
  }

  private apply(move: Move): void {
    const timeMs = this.clock.elapsedMs;
    const openBefore = this.board.openCount;
    this.state.moves.push({ ...move, timeMs });
    this.board.play(move);
    this.outcome = { ...move, serial: this.state.moves.length, opened: this.board.openCount - openBefore };
    if (this.isOver) {
      this.clock.stopAt(timeMs);
      this.conclude();
    }
    this.update();
    if (this.isOver) this.finished.fire();
  }

  private conclude(): void {
    const score = scoreOf(this.record, this.board);
    this.result = { figures: figuresOf(score), labels: labelsOf(score) };
  }

  private update(): void {
    this.clock.setRunning(this.status === 'playing' && !this.pause);
    this.changed.fire();
  }
}
