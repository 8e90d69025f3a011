import type { Size } from '../engine/grid';
import { FLAG, HIDDEN, isOpen } from '../engine/square';
import type { Gesture, Snapshot } from '../protocol';
import { Assistant } from './assistant';
import { Errands } from './errands';
import type { Playable, Surroundings } from './playable';
import { randomId } from './record';
import { Signal } from './signal';

/** A position whose mines nobody knows. It takes flags, hints and odds, but no square can open. */
export class Analysis implements Playable {
  readonly id = randomId();
  readonly status = 'analysis';
  readonly changed = new Signal();
  readonly errands: Errands;
  private readonly assistant: Assistant;
  private lastSquare = 0;

  constructor(
    private readonly size: Size,
    private readonly squares: Uint8Array,
    { time, work }: Surroundings,
  ) {
    const update = (): void => this.changed.fire();
    this.errands = new Errands(time, () => undefined, update);
    const assisted = {
      visible: () => ({ size, squares }),
      near: () => this.lastSquare,
      noteAssist: () => undefined,
      update,
    };
    this.assistant = new Assistant(assisted, work, this.errands);
    this.assistant.toggleOdds();
  }

  get snapshot(): Snapshot {
    const { id, status, size, squares } = this;
    const minesLeft = size.mines - squares.filter((state) => state === FLAG).length;
    const help = { ...this.assistant.help, progress: this.errands.progress };
    return {
      id,
      size,
      squares,
      minesLeft,
      help,
      level: 'Analysis',
      status,
      clock: '0:00',
      noGuess: false,
    };
  }

  play(gesture: Gesture, square: number): void {
    const state = this.squares.at(square);
    if (state === undefined) return;
    this.lastSquare = square;
    if (gesture !== 'flag') {
      this.assistant.help.hint = undefined;
      this.assistant.help.notice = {
        text: 'This file does not say where the mines are, so no square can open. Flags, hints and probabilities work.',
      };
    } else if (!isOpen(state)) {
      this.squares[square] = state === FLAG ? HIDDEN : FLAG;
      this.assistant.boardChanged();
    }
    this.changed.fire();
  }

  hint(): void {
    this.assistant.hint();
  }

  toggleOdds(): void {
    this.assistant.toggleOdds();
  }
}
