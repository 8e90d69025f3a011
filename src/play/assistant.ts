import type { Rules } from '../engine/game';
import type { Size } from '../engine/grid';
import type { Assist } from '../engine/origin';
import { bestStart } from '../engine/starts';
import type { Help, ShownHint } from '../protocol/snapshot';
import type { Work } from '../worker/client';
import { showsAnswer, stepAfter } from './hint-steps';
import type { PendingJobs } from './pending-jobs';
import { Turns } from './turns';

/** What the assistant may see and do. It never gets the layout. */
interface Assisted {
  /** Undefined while there is nothing to reason about, or the board is covered. */
  visible(): { size: Size; squares: Uint8Array } | undefined;
  /** Where the player is working. */
  near(): number;
  /** Whether the rules make a forced guess safe. */
  hasFreeGuesses?(): boolean;
  noteAssist(assist: Assist): void;
  update(): void;
}

/** Hints and odds for one board. */
export class Assistant {
  readonly help: Help = { showsOdds: false, hintStep: 0 };
  private boardVersion = 0;
  private oddsVersion = -1;
  /** Held while a hint is being looked for, so that what the player asks of it meanwhile waits. */
  private readonly turns = new Turns();
  private isCounting = false;

  constructor(
    private readonly game: Assisted,
    private readonly work: Work,
    private readonly jobs: PendingJobs,
  ) {}

  /** Finds a hint, or goes on to the next step of the one that shows. */
  hint(): void {
    const { game, help, boardVersion } = this;
    const board = game.visible();
    if (!board) return;
    if (this.turns.isHeld || help.hint) {
      this.stepHint(1);
      return;
    }
    this.turns.hold();
    game.noteAssist('hint');
    this.jobs.start(
      'hint',
      (signal) => this.work.run('findHint', [board.size, board.squares.slice(), game.near()], signal),
      ({ value, failure }) => {
        if (failure) help.notice = failure;
        const hint =
          value?.kind === 'guess' ? { ...value, isFree: value.exact && game.hasFreeGuesses?.() } : value;
        if (boardVersion === this.boardVersion) Object.assign(help, { hint, hintStep: 0 });
        this.turns.release(() => game.update());
      },
    );
  }

  stepHint(by: 1 | -1): void {
    this.withHint((hint) => {
      this.help.hintStep = stepAfter(hint, this.help.hintStep, by);
      this.game.update();
    });
  }

  /** Has `act` do what the hint says. A hint that has yet to give its answer gives that instead. */
  followHint(act: (hint: ShownHint) => void): void {
    this.withHint((hint) => (showsAnswer(hint, this.help.hintStep) ? act(hint) : this.stepHint(1)));
  }

  /** This gives nothing away, so it is no assistance. */
  hintAtFirstClick(rules: Rules): void {
    this.help.hint = { kind: 'first-click', square: bestStart(rules) };
    this.game.update();
  }

  toggleOdds(): void {
    this.help.showsOdds = !this.help.showsOdds;
    this.help.odds = undefined;
    this.oddsVersion = -1;
    this.refreshOdds();
    this.game.update();
  }

  /** A hint holds only for the board that it was given on. */
  boardChanged(): void {
    this.boardVersion++;
    this.help.hint = this.help.notice = undefined;
    this.refreshOdds();
  }

  /** The odds are worked out for one board at a time. If moves are made meanwhile, it starts again for the latest. */
  refreshOdds(): void {
    const { game, help, boardVersion } = this;
    const board = game.visible();
    if (!board) help.odds = undefined;
    if (!board || !help.showsOdds || this.isCounting || (help.odds && this.oddsVersion === boardVersion))
      return;
    this.isCounting = true;
    game.noteAssist('odds');
    this.jobs.start(
      'odds',
      (signal) => this.work.run('oddsInPercent', [board.size, board.squares.slice()], signal),
      ({ value, failure }) => {
        this.isCounting = false;
        this.oddsVersion = boardVersion;
        if (failure) help.notice = failure;
        if (!value) help.showsOdds = false;
        help.odds = help.showsOdds ? value : undefined;
        this.refreshOdds();
        game.update();
      },
    );
  }

  private withHint(use: (hint: ShownHint) => void): void {
    this.turns.take(() => this.help.hint && use(this.help.hint));
  }
}
