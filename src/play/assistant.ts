import type { Size } from '../engine/grid';
import type { Help, ShownHint } from '../protocol/snapshot';
import type { Assist } from '../records/record';
import type { Work } from '../worker/client';
import type { PendingJobs } from './pending-jobs';

/** What the assistant may see and do. It never gets the layout. */
interface Assisted {
  /** Undefined while there is nothing to reason about, or the board is covered. */
  visible(): { size: Size; squares: Uint8Array } | undefined;
  /** Where the player is working. */
  near(): number;
  noteAssist(assist: Assist): void;
  update(): void;
}

/** Hints and odds for one board. */
export class Assistant {
  readonly help: Help = { showsOdds: false };
  private boardVersion = 0;
  private oddsVersion = -1;
  private isSeekingHint = false;
  private onHint?: (hint: ShownHint) => void;
  private isCounting = false;

  constructor(
    private readonly game: Assisted,
    private readonly work: Work,
    private readonly jobs: PendingJobs,
  ) {}

  hint(): void {
    const { game, help, boardVersion } = this;
    const board = game.visible();
    if (!board || this.isSeekingHint) return;
    this.isSeekingHint = true;
    game.noteAssist('hint');
    // Cleared first, so that asking again has a screen reader say it again.
    help.hint = undefined;
    game.update();
    this.jobs.start(
      'hint',
      (signal) => this.work.run('findHint', [board.size, board.squares.slice(), game.near()], signal),
      ({ value, failure }) => {
        this.isSeekingHint = false;
        if (failure) help.notice = failure;
        if (boardVersion === this.boardVersion) help.hint = value;
        game.update();
        const { onHint } = this;
        this.onHint = undefined;
        if (help.hint) onHint?.(help.hint);
      },
    );
  }

  /** Calls `use` with the hint that shows, or with the one that is being looked for once it is found. */
  withHint(use: (hint: ShownHint) => void): void {
    if (this.isSeekingHint) this.onHint = use;
    else if (this.help.hint) use(this.help.hint);
  }

  /** This gives nothing away, so it is no assistance. */
  hintAtFirstClick(size: Size): void {
    const square = Math.floor(size.rows / 2) * size.columns + Math.floor(size.columns / 2);
    this.help.hint = { kind: 'first-click', square };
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
}
