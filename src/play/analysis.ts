import { randomId } from '../base/ids';
import { Signal } from '../base/signal';
import type { Size } from '../engine/grid';
import { FLAG, HIDDEN, isOpen } from '../engine/square';
import type { GameAction, Gesture } from '../protocol/game-page';
import type { Snapshot } from '../protocol/snapshot';
import { Assistant } from './assistant';
import { movesToFollow } from './gestures';
import { PendingJobs } from './pending-jobs';
import type { Playable } from './playable';
import type { GameServices } from './services';

/** A position whose mines nobody knows. It takes flags, hints and odds, but no square can open. */
export class Analysis implements Playable {
  readonly id = randomId();
  readonly changed = new Signal();
  readonly ticked = new Signal<number>();
  private readonly jobs: PendingJobs;
  private readonly assistant: Assistant;
  private lastSquare = 0;

  constructor(
    private readonly size: Size,
    private readonly squares: Uint8Array,
    { time, work }: GameServices,
  ) {
    const update = (): void => this.changed.fire();
    this.jobs = new PendingJobs(time, update);
    const assisted = {
      visible: () => ({ size, squares }),
      near: () => this.lastSquare,
      noteAssist: () => undefined,
      update,
    };
    this.assistant = new Assistant(assisted, work, this.jobs);
    this.assistant.toggleOdds();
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
      this.assistant.help.hint = undefined;
      this.assistant.help.notice = { kind: 'mines-unknown' };
    } else if (!isOpen(state)) {
      this.squares[square] = state === FLAG ? HIDDEN : FLAG;
      this.assistant.boardChanged();
    }
    this.changed.fire();
  }

  perform(action: GameAction): void {
    if (action === 'hint') this.assistant.hint();
    else if (action === 'previousHintStep') this.assistant.stepHint(-1);
    else if (action === 'followHint')
      this.assistant.followHint((hint) => {
        for (const { kind, square } of movesToFollow(hint, this.squares))
          this.play(kind === 'open' ? kind : 'flag', square);
      });
    else if (action === 'toggleOdds') this.assistant.toggleOdds();
    else if (action === 'cancelJobs') this.jobs.cancel();
  }

  attend(): void {
    // An analysis has no clock, so it does not matter where the player is.
  }

  hear(): void {
    // Nor does it matter how long the page was running.
  }

  closeView(): void {
    this.jobs.cancel();
  }
}
