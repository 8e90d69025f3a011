import type { Size } from '../engine/grid';
import { placeOf } from '../engine/words';
import type { Help } from '../protocol';
import type { Work } from '../worker/client';
import type { Errands } from './errands';
import type { Assist } from './record';

/** What the assistant may see and do. It never gets the layout. */
export interface Assisted {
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
  private isCounting = false;

  constructor(
    private readonly game: Assisted,
    private readonly work: Work,
    private readonly errands: Errands,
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
    this.errands.start(
      'Looking for a hint…',
      (signal) => this.work.run('findHint', [board.size, board.squares.slice(), game.near()], signal),
      (outcome) => {
        this.isSeekingHint = false;
        if ('problem' in outcome) help.notice = { text: outcome.problem };
        if ('value' in outcome && boardVersion === this.boardVersion) help.hint = outcome.value;
        game.update();
      },
    );
  }

  /** This gives nothing away, so it is no assistance. */
  hintAtFirstClick(size: Size): void {
    const square = Math.floor(size.rows / 2) * size.columns + Math.floor(size.columns / 2);
    const text = `The first click is always safe. Try ${placeOf(size, square)}.`;
    this.help.hint = { kind: 'safe', square, clues: [], text, chain: [] };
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

  /** One count runs at a time. Moves made meanwhile share the next. */
  refreshOdds(): void {
    const { game, help, boardVersion } = this;
    const board = game.visible();
    if (!board) help.odds = undefined;
    if (!board || !help.showsOdds || this.isCounting || (help.odds && this.oddsVersion === boardVersion))
      return;
    this.isCounting = true;
    game.noteAssist('odds');
    this.errands.start(
      'Working out the probabilities…',
      (signal) => this.work.run('risksOf', [board.size, board.squares.slice()], signal),
      (outcome) => {
        this.isCounting = false;
        this.oddsVersion = boardVersion;
        if ('problem' in outcome) help.notice = { text: outcome.problem };
        if (!('value' in outcome)) help.showsOdds = false;
        help.odds = help.showsOdds && 'value' in outcome ? outcome.value : undefined;
        this.refreshOdds();
        game.update();
      },
    );
  }
}
