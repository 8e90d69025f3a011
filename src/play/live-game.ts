import { Board } from '../engine/board';
import { isFinished, type Move, type MoveKind, type Status } from '../engine/game';
import { levelName } from '../engine/levels';
import { figuresOf } from '../engine/measures';
import { canOpen, isOpen } from '../engine/square';
import { formatClock } from '../engine/words';
import type { Gesture, Outcome, Result, Snapshot } from '../protocol';
import { Assistant } from './assistant';
import { Clock } from './clock';
import { deal, fewerMines } from './dealer';
import { Errands } from './errands';
import type { Playable, Surroundings } from './playable';
import type { Assist, GameRecord } from './record';
import { labelsOf, scoreOf } from './score';
import { Signal } from './signal';

/** A game being played. The panel, a board file's editor and the terminal are all views of one. */
export class LiveGame implements Playable {
  readonly changed = new Signal();
  /** The clock passed a whole second. */
  readonly ticked = new Signal();
  readonly finished = new Signal();
  readonly errands: Errands;
  private board: Board;
  private readonly clock: Clock;
  private readonly assistant: Assistant;
  /** The open views, and whether the player is at each. */
  private readonly views = new Map<object, boolean>();
  /** Moves made while the board is being dealt. */
  private waitingMoves?: (() => void)[];
  private firstSquare = 0;
  private outcome?: Outcome;
  private result?: Result;

  constructor(
    private readonly state: GameRecord,
    private readonly surroundings: Surroundings,
  ) {
    const { time, work } = surroundings;
    const update = (): void => this.update();
    this.board = Board.after(state);
    this.clock = new Clock(time, state.elapsedMs, () => this.ticked.fire());
    this.errands = new Errands(time, () => this.updateClock(), update);
    const visible = (): Board | undefined =>
      state.layout && !this.isOver && !state.pausedByPlayer ? this.board : undefined;
    const near = (): number => state.moves.at(-1)?.square ?? 0;
    this.assistant = new Assistant(
      { visible, near, update, noteAssist: (assist) => this.noteAssist(assist) },
      work,
      this.errands,
    );
    if (this.isOver) this.conclude();
    // Starting the worker takes longer than dealing does.
    if (state.noGuess && !state.layout) work.run('wake', []).catch(() => undefined);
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

  /** Squares are open, and not only those that the game came with. */
  get isUnderWay(): boolean {
    return this.status === 'playing' && this.state.moves.length > this.state.givenMoves;
  }

  get hasLayout(): boolean {
    return this.state.layout !== undefined;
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
      help: { ...this.assistant.help, progress: this.errands.progress },
    };
  }

  get pause(): Snapshot['pause'] {
    if (this.status !== 'playing') return undefined;
    if (this.state.pausedByPlayer) return 'player';
    return !this.isUnderWay || [...this.views.values()].includes(true) ? undefined : 'away';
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
    if (this.waitingMoves) this.waitingMoves.push(() => this.play(gesture, square, questionMarks));
    else if (kind === 'open' && canOpen(state) && !this.state.layout) this.dealAndOpen(square);
    else this.apply({ kind, square });
  }

  /** Takes up what was offered when no no-guess board was found, and plays the first click again. */
  acceptOffer(choice: 'classic' | 'fewerMines'): void {
    const { state } = this;
    if (!this.assistant.help.notice?.offer) return;
    if (choice === 'classic') state.noGuess = false;
    else state.size = { ...state.size, mines: fewerMines(state.size) };
    this.board = Board.after(state);
    this.dealAndOpen(this.firstSquare);
  }

  hint(): void {
    if (this.waitingMoves) {
      this.waitingMoves.push(() => this.hint());
    } else if (this.state.layout) {
      this.assistant.hint();
    } else {
      this.assistant.hintAtFirstClick(this.state.size);
    }
  }

  toggleOdds(): void {
    if (!this.isOver) this.assistant.toggleOdds();
  }

  /** Help after the end changes nothing. */
  noteAssist(assist: Assist): void {
    if (this.isOver || this.state.assists.includes(assist)) return;
    this.state.assists = [...this.state.assists, assist];
    this.update();
  }

  setPaused(paused: boolean): void {
    if (this.status !== 'playing' || paused === this.state.pausedByPlayer) return;
    this.state.pausedByPlayer = paused;
    this.assistant.refreshOdds();
    this.update();
  }

  /** The clock runs only while the player is at one of the views. */
  attend(view: object, present: boolean): void {
    if (this.views.get(view) === present) return;
    this.views.set(view, present);
    this.update();
  }

  leave(view: object): void {
    if (!this.views.delete(view)) return;
    if (!this.hasViews) this.errands.cancel();
    this.update();
  }

  addToResult(addition: Partial<Result>): void {
    if (!this.result) return;
    this.result = { ...this.result, ...addition };
    this.update();
  }

  private dealAndOpen(square: number): void {
    const waitingMoves: (() => void)[] = (this.waitingMoves = []);
    this.firstSquare = square;
    this.assistant.boardChanged();
    deal(this.state, square, this.surroundings, this.errands, (layout, notice) => {
      this.waitingMoves = undefined;
      if (!layout) {
        this.assistant.help.notice = notice;
        this.update();
        return;
      }
      this.state.layout = layout;
      this.board.lay(layout);
      this.apply({ kind: 'open', square });
      for (const move of waitingMoves) move();
    });
  }

  private apply(move: Move): void {
    const timeMs = this.clock.elapsedMs;
    const openBefore = this.board.openCount;
    this.state.moves.push({ ...move, timeMs });
    const changed = this.board.play(move);
    this.outcome = { ...move, serial: this.state.moves.length, opened: this.board.openCount - openBefore };
    if (this.isOver) {
      this.clock.stopAt(timeMs);
      this.conclude();
    }
    if (changed.length > 0) this.assistant.boardChanged();
    this.update();
    if (this.isOver) this.finished.fire();
  }

  private conclude(): void {
    const { record } = this;
    const score = scoreOf(record, this.board);
    this.result = { figures: figuresOf(score), labels: labelsOf(score) };
    if (this.status !== 'lost') return;
    // The result stands without a verdict, should the worker fail.
    this.surroundings.work.run('verdictOn', [record]).then(
      (verdict) => this.addToResult({ verdict }),
      () => undefined,
    );
  }

  private updateClock(): void {
    this.clock.setRunning(this.isUnderWay && !this.pause && !this.errands.isBusy);
  }

  private update(): void {
    this.updateClock();
    this.changed.fire();
  }
}
