import { randomId } from '../base/ids';
import { Signal } from '../base/signal';
import type { Size } from '../engine/grid';
import { FLAG, HIDDEN, isOpen } from '../engine/square';
import type { GameAction, Gesture } from '../protocol/game-page';
import type { Snapshot } from '../protocol/snapshot';
import { ActionQueue } from './action-queue';
import { Assistant, type VisibleBoard } from './assistant';
import { PendingJobs } from './pending-jobs';
import type { Playable } from './playable';
import type { GameServices } from './services';

/** A position whose mines nobody knows. It takes flags, hints and odds, but no square can open. */
export class Analysis implements Playable {
  readonly id = randomId();
  readonly changed = new Signal();
  readonly ticked = new Signal<number>();
  private readonly queue = new ActionQueue();
  private readonly jobs: PendingJobs;
  private readonly assistant: Assistant;
  private lastSquare = 0;

  constructor(
    private readonly size: Size,
    private readonly squares: Uint8Array,
    { time, work }: GameServices,
  ) {
    this.jobs = new PendingJobs(time);
    this.assistant = new Assistant(work, this.jobs);
    for (const part of [this.jobs, this.assistant]) part.changed.on(() => this.changed.fire());
    this.perform('toggleOdds');
  }

  private get visibleBoard(): VisibleBoard {
    return { size: this.size, squares: this.squares, near: this.lastSquare, hasFreeGuesses: false };
  }

  get snapshot(): Snapshot {
    const { id, size, squares } = this;
    return {
      id,
      size,
      squares,
      status: 'analysis',
      mode: { noGuess: false },
      labels: [],
      minesLeft: size.mines - squares.filter((state) => state === FLAG).length,
      elapsedMs: 0,
      clockRuns: false,
      isUnderWay: false,
      can: { askForHelp: true, pause: false },
      help: { ...this.assistant.help, slowJob: this.jobs.slowJob },
    };
  }

  play(gesture: Gesture, square: number): void {
    const state = this.squares.at(square);
    if (state === undefined) return;
    this.lastSquare = square;
    if (gesture !== 'flag') {
      this.assistant.dropHint();
      this.assistant.help.notice = { kind: 'mines-unknown' };
    } else if (!isOpen(state)) {
      this.squares[square] = state === FLAG ? HIDDEN : FLAG;
      this.assistant.dropHint();
      this.assistant.refreshOdds(this.visibleBoard);
    }
    this.changed.fire();
  }

  perform(action: GameAction): void {
    const { assistant } = this;
    if (action === 'cancelJobs') {
      this.closeView();
    } else if (action === 'toggleOdds') {
      assistant.help.showsOdds = !assistant.help.showsOdds;
      assistant.refreshOdds(this.visibleBoard);
      this.changed.fire();
    } else {
      this.queue.add(
        () => assistant.hintRequest.running,
        () => this.useHint(action),
      );
    }
  }

  setFocused(): void {
    // An analysis has no clock, so it does not matter where the player is.
  }

  heartbeat(): void {
    // Nor does it matter how long the page was running.
  }

  closeView(): void {
    this.queue.clear();
    this.jobs.cancel();
  }

  private useHint(action: GameAction): void {
    if (action === 'hint') this.assistant.hint(this.visibleBoard);
    else if (action === 'previousHintStep') this.assistant.stepHint(-1);
    else if (action === 'followHint')
      for (const { kind, square } of this.assistant.followHint(this.squares))
        this.play(kind === 'open' ? kind : 'flag', square);
  }
}
