import type { Gesture } from '../../src/protocol/game-page';
import type { Help, Snapshot } from '../../src/protocol/snapshot';
import type { KeyAction } from '../../src/settings/keys';
import type { Cursor } from './cursor';
import type { Mouse } from './mouse';

/** A key that has just pressed Resume or closed a dialog does nothing to the board for this long. */
const DOUBLE_PRESS_MS = 400;

type HintState = Pick<Help, 'hint' | 'hintBeat'>;
/** A game or an exercise, as far as the keys care. */
export type Played = Pick<Snapshot, 'status' | 'pause'> & { help: HintState };

/** The squares on which Enter follows a hint. The cursor goes to the first, which is a number until the answer shows. */
function squaresOf({ hint, hintBeat }: HintState): number[] {
  if (!hint || !('finding' in hint)) return hint ? [hint.square] : [];
  const { clues, safe, mines, beats } = hint.finding;
  if (hintBeat === beats.length) return [hint.square, ...safe, ...mines];
  const { subject = [], solid = [] } = hintBeat > 0 ? beats[hintBeat - 1] : {};
  return [...[...subject, ...solid].map(({ clue }) => clue), ...clues].slice(0, 1);
}

interface Actions {
  perform(action: 'resume' | 'followHint'): void;
  play(gesture: Gesture, square: number): void;
  /** All the other keys. `square` is the one that the player aims at. */
  other(action: KeyAction, square: number, isRepeat: boolean): void;
}

/** Decides which square a key acts on, so that none reaches a square that the player did not mean. */
export class Keyboard {
  /** A hint was asked for, and the player has aimed at nothing else since. */
  private awaitsHint = false;
  private deafUntil = 0;

  constructor(
    private readonly cursor: Cursor,
    private readonly pointer: Mouse,
    private readonly actions: Actions,
  ) {}

  /** The square that a key acts on. */
  get square(): number {
    return this.pointer.pointedSquare ?? this.cursor.square;
  }

  press(
    action: KeyAction,
    game: Played,
    { repeat, timeStamp }: { repeat: boolean; timeStamp: number },
  ): void {
    const destination = this.cursor.destination(action);
    if (destination !== undefined) this.aimAt(destination);
    else if (action !== 'open' && action !== 'flag') this.actions.other(action, this.square, repeat);
    else if (!repeat && timeStamp >= this.deafUntil) this.move(action, game);
  }

  aimAt(square: number): void {
    this.awaitsHint = false;
    this.deafUntil = 0;
    this.pointer.rest();
    this.cursor.moveTo(square);
  }

  hintAsked(): void {
    this.awaitsHint = true;
    this.deafUntil = 0;
    this.pointer.rest();
  }

  /** Takes the cursor to a hint that has just arrived or gone on a beat. Returns whether there is such news. */
  followNews(before: HintState | undefined, help: HintState): boolean {
    const { hint, hintBeat } = help;
    const isSame = hint?.square === before?.hint?.square && hintBeat === before?.hintBeat;
    if (!hint || (isSame && !this.awaitsHint)) return false;
    const square = squaresOf(help).at(0);
    if (square === undefined) this.hintAsked();
    else this.aimAt(square);
    return true;
  }

  /** The player has pressed a square, or another game shows. */
  forgetHint(): void {
    this.awaitsHint = false;
  }

  /** A key has just uncovered the board, and may be pressed once too often. */
  ignoreRepeat(timeStamp: number): void {
    this.deafUntil = timeStamp + DOUBLE_PRESS_MS;
  }

  private move(action: 'open' | 'flag', game: Played): void {
    const { square, pointer, actions } = this;
    const isPointed = pointer.pointedSquare !== undefined;
    if (game.pause) {
      if (game.pause === 'away') actions.perform('resume');
    } else if (this.awaitsHint && !isPointed) {
      // The host knows the hint before the page does.
      if (action === 'open') actions.perform('followHint');
    } else if (pointer.isAimless && game.status === 'playing') {
      this.aimAt(square);
    } else {
      if (isPointed) this.cursor.place(square);
      else this.aimAt(square);
      if (action === 'open' && squaresOf(game.help).includes(square)) actions.perform('followHint');
      else actions.play(action === 'open' ? 'openOrChord' : 'flag', square);
    }
  }
}
