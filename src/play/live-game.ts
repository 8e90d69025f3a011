import { Signal } from '../base/signal';
import { Board } from '../engine/board';
import { countVisibleBbbv } from '../engine/board-measures';
import { continues, isFinished, type Move, type Rules, type Status } from '../engine/game';
import type { Layout } from '../engine/layout';
import { modeOf } from '../engine/mode';
import type { Assist } from '../engine/origin';
import { canOpen, isOpen } from '../engine/square';
import type { GameAction, Gesture } from '../protocol/game-page';
import type { Outcome, Result, Snapshot } from '../protocol/snapshot';
import { hasBegun, resultOf, type GameRecord, type GameResult } from '../records/record';
import { scoreOf, type Score } from '../records/score';
import { labelsOf, standingOf } from '../records/standing';
import { Assistant } from './assistant';
import { Clock } from './clock';
import { Dealer } from './dealer';
import { laterPartsOfResult, recordAfterUndo, unspoiledResult, unspoiledSquares } from './ending';
import { moveFor, movesToFlagAround, movesToFollow, type GestureOptions } from './gestures';
import { PendingJobs } from './pending-jobs';
import type { Playable } from './playable';
import { Presence } from './presence';
import { Referee } from './referee';
import type { GameServices } from './services';
import { Turns } from './turns';

/** A game being played: it turns what the player does into changes of its record. Tabs and the terminal show one. */
export class LiveGame implements Playable {
  /** Something that a view shows has changed. */
  readonly changed = new Signal();
  /** The record has changed in more than its time. */
  readonly edited = new Signal();
  readonly ticked = new Signal<number>();
  readonly jobs: PendingJobs;
  private board: Board;
  private readonly clock: Clock;
  private readonly presence: Presence;
  private readonly turns = new Turns();
  private readonly dealer: Dealer;
  private readonly referee: Referee;
  private readonly assistant: Assistant;
  private isDiscarded = false;
  private outcome?: Outcome;
  private ending?: { score: Score; result: Result; unspoiled?: Uint8Array };

  constructor(
    private state: GameRecord,
    private readonly services: GameServices,
  ) {
    const { time, work } = services;
    const update = (): void => this.update();
    this.board = Board.after(state);
    this.clock = new Clock(time, state.elapsedMs, () => this.ticked.fire(this.clock.elapsedMs));
    this.presence = new Presence(() => services.autoPause());
    this.jobs = new PendingJobs(time, update);
    this.dealer = new Dealer(services, this.jobs, this.turns, {
      dealt: (rules, layout, start) => this.openDealt(rules, layout, start),
      gaveUp: update,
    });
    this.referee = new Referee(services, this.jobs, this.turns, {
      current: () => ({ game: this.state, board: this.board }),
      apply: (move, layout) => !this.isOver && this.apply(move, layout),
      update,
    });
    this.referee.look();
    const assisted = {
      visible: () => (this.state.layout && this.takesMoves ? this.board : undefined),
      near: () => (this.state.moves.at(-1) ?? this.state.givenMoves.at(-1))?.square ?? 0,
      hasFreeGuesses: () => this.state.rules.guesses !== undefined,
      noteAssist: (assist: Assist) => this.noteAssist(assist),
      update,
    };
    this.assistant = new Assistant(assisted, work, this.jobs);
    if (this.isOver) this.conclude();
    // Starting the worker takes longer than dealing does.
    if (state.rules.noGuess && !state.layout) work.run('wake', []).catch(() => undefined);
  }

  get id(): string {
    return this.state.id;
  }

  get status(): Status {
    return this.board.status;
  }

  get result(): GameResult {
    return resultOf(this.board);
  }

  get isOver(): boolean {
    return isFinished(this.status);
  }

  get isUnderWay(): boolean {
    return !this.isOver && !this.isDiscarded && hasBegun(this.state, this.board);
  }

  get hasViews(): boolean {
    return this.presence.hasViews;
  }

  get clockRuns(): boolean {
    return this.clock.isRunning;
  }

  get record(): GameRecord {
    return { ...this.state, elapsedMs: this.clock.elapsedMs };
  }

  get score(): Score {
    return this.ending?.score ?? scoreOf(this.record, this.board);
  }

  get solvedBbbv(): number {
    return this.ending?.score.solvedBbbv ?? countVisibleBbbv(this.board.size, this.board.squares);
  }

  get snapshot(): Snapshot {
    const { id, rules, origin, assists } = this.state;
    const { status, ending } = this;
    return {
      id,
      status,
      size: rules.size,
      mode: modeOf(rules),
      labels: labelsOf(ending?.score ?? { origin, assists }),
      squares: (ending?.result.hidesMines ? ending.unspoiled : undefined) ?? this.board.squares,
      minesLeft: this.board.minesLeft,
      elapsedMs: this.clock.elapsedMs,
      clockRuns: this.clockRuns,
      isUnderWay: this.isUnderWay,
      pause: this.pause,
      can: { askForHelp: this.takesMoves, pause: status === 'playing' },
      outcome: this.outcome,
      result: ending && unspoiledResult(ending.result),
      help: { ...this.assistant.help, ...this.dealer.help, ...this.referee.help, slowJob: this.jobs.slowJob },
    };
  }

  private get pause(): Snapshot['pause'] {
    if (this.status === 'playing' && this.state.pausedByPlayer) return 'player';
    return this.isUnderWay && !this.clockRuns ? 'away' : undefined;
  }

  /** A move still counts while the player is away: it was made just before they left. So does one made before a pause. */
  private get takesMoves(): boolean {
    return !this.isOver && !this.state.pausedByPlayer;
  }

  play(gesture: Gesture, square: number, options: GestureOptions = {}): void {
    if (!this.takesMoves) return;
    this.turns.take(() => {
      const { size, squares } = this.board;
      const state = squares.at(square);
      if (state === undefined || this.isOver) return;
      const move = moveFor(gesture, square, state, options);
      const isOnNumber = isOpen(state) && gesture !== 'flag';
      const flags = options.clickToFlag && isOnNumber ? movesToFlagAround(size, squares, square) : [];
      if (flags.length > 0) this.noteAssist('autoFlag');
      for (const each of flags.length > 0 ? flags : [move]) this.make(each);
    });
  }

  perform(action: GameAction): void {
    if (action === 'cancelJobs') this.jobs.cancel();
    else if (action === 'togglePause') this.setPaused(!this.state.pausedByPlayer);
    else if (action === 'resume') this.setPaused(false);
    else if (action === 'showMines') this.addToResult({ hidesMines: false });
    else if (!this.takesMoves) return;
    else if (action === 'toggleOdds') this.assistant.toggleOdds();
    else if (action === 'hint') this.turns.take(() => this.hint());
    else if (action === 'previousHintStep') this.assistant.stepHint(-1);
    else if (action === 'followHint') this.turns.take(() => this.followHint());
    else this.dealer.acceptOffer(action);
  }

  setPaused(pausedByPlayer: boolean): void {
    if (this.status !== 'playing' || pausedByPlayer === this.state.pausedByPlayer) return;
    this.edit({ pausedByPlayer });
    this.assistant.refreshOdds();
    this.update();
  }

  /** Help after the end changes nothing. */
  noteAssist(assist: Assist): void {
    if (this.isOver || this.state.assists.includes(assist)) return;
    const { assists, moves } = this.state;
    this.edit({ assists: [...assists, assist], ...(moves.length === 0 && this.datesNow()) });
    this.update();
  }

  /** The player removes this game. It is no longer under way, so nothing keeps it once its views have gone on. */
  discard(): void {
    this.isDiscarded = true;
    this.update();
  }

  /** Another attempt at this daily board turns out to have begun first. */
  countAsPractice(): void {
    this.edit({ origin: 'practice' });
    this.rescore();
    this.update();
  }

  attend(view: object, isAtBoard: boolean): void {
    this.presence.attend(view, isAtBoard);
    this.update();
  }

  hear(awakeMs?: number): void {
    this.clock.hear(awakeMs);
  }

  closeView(view: object): void {
    this.presence.close(view);
    if (!this.hasViews) this.jobs.cancelAllButMoves();
    this.update();
  }

  /** The game went on in another window, and this is its state now. */
  catchUpWith(record: GameRecord): void {
    const hasOtherMoves = record.moves.length !== this.state.moves.length || !continues(record, this.state);
    this.state = record;
    this.presence.yieldToAnotherWindow();
    this.clock.set(record.elapsedMs);
    if (hasOtherMoves) {
      this.jobs.cancel();
      this.dealer.withdrawOffer();
      this.board = Board.after(record);
      this.outcome = undefined;
      this.referee.reset();
      this.assistant.boardChanged();
      if (this.isOver) this.conclude();
    } else {
      this.rescore();
    }
    this.update();
  }

  /** The practice that goes on from just before the fatal move. Undefined unless the game is lost. */
  async undone(): Promise<GameRecord | undefined> {
    return this.status === 'lost' ? recordAfterUndo(this.state, this.services) : undefined;
  }

  addToResult(addition: Partial<Result>): void {
    if (!this.ending) return;
    this.ending.result = { ...this.ending.result, ...addition };
    this.update();
  }

  private hint(): void {
    if (this.state.layout) this.assistant.hint();
    else this.assistant.hintAtFirstClick(this.state.rules);
  }

  private followHint(): void {
    this.assistant.followHint((hint) => {
      // A cascade may open a square before its turn.
      for (const move of movesToFollow(hint, this.board.squares))
        this.turns.take(() => !isOpen(this.board.squares[move.square]) && this.make(move));
    });
  }

  /** The first square to open has the mines laid. */
  private make(move: Move): void {
    if (this.isOver) return;
    const needsDeal = !this.state.layout && move.kind === 'open' && canOpen(this.board.squares[move.square]);
    if (needsDeal) this.dealer.deal(this.state.rules, move.square);
    else this.referee.play(move);
  }

  private openDealt(rules: Rules, layout: Layout, start: number): void {
    this.edit({ rules, layout });
    this.board = Board.after(this.state);
    this.apply({ kind: 'open', square: start });
  }

  private apply(move: Move, layout?: Layout): void {
    if (layout) this.board.lay(layout);
    const timeMs = this.clock.elapsedMs;
    const openBefore = this.board.openCount;
    const changed = this.board.play(move);
    const moves = [...this.state.moves, { ...move, timeMs }];
    this.outcome = { ...move, serial: moves.length, opened: this.board.openCount - openBefore };
    this.edit({
      moves,
      layout: layout ?? this.state.layout,
      elapsedMs: timeMs,
      ...this.datesNow(),
    });
    if (this.isOver) this.conclude();
    if (changed.length > 0) this.assistant.boardChanged();
    this.referee.look();
    this.update();
  }

  /** The clock stops at the time of the last move, however long that move took to work out. */
  private conclude(): void {
    this.clock.setMode('stopped');
    this.clock.set(this.state.elapsedMs);
    const score = scoreOf(this.state, this.board);
    const isLost = this.status === 'lost';
    const unspoiled =
      isLost && this.state.rules.noGuess ? unspoiledSquares(this.state, this.board) : undefined;
    this.ending = {
      score,
      unspoiled,
      result: { measures: score, hidesMines: unspoiled !== undefined },
    };
    for (const part of laterPartsOfResult(this.state, isLost, this.services.work))
      void part.then((addition) => this.addToResult(addition));
  }

  /** What an ended game counts for has changed, and its moves have not. */
  private rescore(): void {
    if (!this.ending) return;
    const score = (this.ending.score = scoreOf(this.state, this.board));
    if (!standingOf(score).countsForTimes) this.addToResult({ ranking: undefined });
  }

  private datesNow(): Pick<GameRecord, 'startedAt' | 'playedAt'> {
    const { startedAt, playedAt } = this.state;
    const now = this.services.time.date();
    return { startedAt: startedAt ?? (playedAt || now), playedAt: now };
  }

  private edit(change: Partial<GameRecord>): void {
    this.state = { ...this.state, ...change };
    this.edited.fire();
  }

  private update(): void {
    const isTimed = this.isUnderWay && !this.state.pausedByPlayer;
    this.clock.setMode(isTimed ? this.presence.clockMode : 'stopped');
    this.changed.fire();
  }
}
