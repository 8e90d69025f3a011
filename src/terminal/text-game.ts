import type { Size } from '../engine/grid';
import type { LiveGame } from '../play/live-game';
import { newRecord, type Deal } from '../play/record';
import type { Disposable } from '../play/signal';
import { sizeOrDefault, type SizeSetting } from '../play/size-input';
import type { Table } from '../play/table';
import type { Hint } from '../protocol';
import { checkMove, HELP, quote, wordOf } from './commands';
import { Console } from './console';
import { SizeQuestions } from './size-questions';
import { drawBoard, drawHelp, drawResult, drawStatus, narrowestWidth, paint } from './text-board';

export interface TerminalHost {
  write(text: string): void;
  quit(): void;
  readSize(): SizeSetting;
  dealFor(size: Size): Deal;
  /** The terminal gained or lost the focus, or went over to another game. */
  attentionChanged(): void;
}

/** The typed game: a view of the table's current game, and the dialogue around it. */
export class TextGame {
  readonly console: Console;
  game?: LiveGame;
  focused = true;
  private questions?: SizeQuestions;
  private subscriptions: Disposable[] = [];
  private isActing = false;
  private shownProgress?: string;
  private shownHint?: Hint;

  constructor(
    private readonly table: Table,
    private readonly host: TerminalHost,
  ) {
    this.console = new Console((text) => host.write(text), {
      prompt: () => this.questions?.prompt ?? (this.game?.isOver ? 'Play again? [Y/n]: ' : '> '),
      answer: (line) => this.answer(line),
      interrupt: () => this.game?.errands.cancel(),
      uncover: () => this.game?.setPaused(false),
      focus: (focused) => {
        if (focused === this.focused) return;
        this.focused = focused;
        host.attentionChanged();
      },
    });
  }

  open(): void {
    this.console.open();
    this.console.print(`${paint('Minesweeper', '1')} · ? lists the commands, Q quits.`);
    this.askForSize();
  }

  close(): void {
    this.follow(undefined);
    this.console.close();
  }

  resize(size: { columns: number; rows: number }): void {
    const needed = this.game ? narrowestWidth(this.game.snapshot) : 0;
    const fitsNow = this.console.size.columns < needed && needed <= size.columns;
    this.console.size = size;
    if (fitsNow) this.printGame();
  }

  private askForSize(): void {
    const setting = this.host.readSize();
    this.follow(undefined);
    this.questions = new SizeQuestions(sizeOrDefault(setting));
    const notes = 'problem' in setting ? [setting.problem] : [];
    const unfinished = this.table.current?.status === 'playing' ? this.table.current.snapshot : undefined;
    if (unfinished)
      notes.push(`R resumes your unfinished game (${unfinished.level}, at ${unfinished.clock}).`);
    this.console.print(...notes, 'Enter takes the number in brackets.');
  }

  private answer(line: string): Promise<void> | undefined {
    const { game, questions } = this;
    const word = wordOf(line);
    if (word === 'quit') this.quit();
    else if (word === 'help') this.console.print(...HELP);
    else if (questions) this.answerSize(questions, line);
    else if (game?.isOver) this.answerPlayAgain(line);
    else if (word === 'nothing') this.printGame();
    else if (word === 'pause') this.pause();
    else if (game) return this.command(game, line);
    return undefined;
  }

  private command(game: LiveGame, line: string): Promise<void> | undefined {
    const word = wordOf(line);
    if (word === 'hint') return this.act(game, () => game.hint());
    if ((word === 'classic' || word === 'fewerMines') && game.snapshot.help.notice?.offer) {
      return this.act(game, () => game.acceptOffer(word));
    }
    const move = checkMove(line, game.snapshot);
    if (!('problem' in move))
      return this.act(game, () => game.play(move.flag ? 'flag' : 'openOrChord', move.square));
    this.console.print(move.problem);
    return undefined;
  }

  /** Prints the game once the action, and any work that it starts, is done. */
  private act(game: LiveGame, action: () => void): Promise<void> | undefined {
    const finish = (): void => {
      this.isActing = false;
      if (game === this.game) this.printGame();
    };
    this.isActing = true;
    action();
    if (game.errands.isBusy) return game.errands.settled().then(finish);
    finish();
    return undefined;
  }

  private quit(): void {
    this.close();
    this.host.quit();
  }

  private answerSize(questions: SizeQuestions, line: string): void {
    if (wordOf(line) === 'resume' && this.table.current?.status === 'playing') {
      this.table.current.setPaused(false);
      this.show(this.table.current);
      return;
    }
    const { size, problem } = questions.answer(line);
    if (problem) this.console.print(problem);
    if (size) this.show(this.table.start(newRecord(this.host.dealFor(size))));
  }

  private answerPlayAgain(line: string): void {
    const word = wordOf(line);
    if (word === 'yes' || word === 'nothing') this.askForSize();
    else if (word === 'no') this.quit();
    else
      this.console.print(`The game is over, so ${quote(line)} does nothing. Y starts another, and Q quits.`);
  }

  private pause(): void {
    if (this.game?.status === 'playing') this.game.setPaused(true);
    else this.console.print('The clock has not started yet.');
  }

  private show(game: LiveGame): void {
    this.questions = undefined;
    this.follow(game);
    this.printGame();
  }

  private follow(game: LiveGame | undefined): void {
    for (const subscription of this.subscriptions) subscription.dispose();
    this.game?.leave(this);
    this.game = game;
    this.subscriptions = game
      ? [
          game.changed.on(() => this.update()),
          // The panel shows the same game, and may end or replace it.
          game.finished.on(() => {
            if (!this.isActing) this.printGame();
          }),
          this.table.replaced.on((next) => this.show(next)),
        ]
      : [];
    this.host.attentionChanged();
    this.update();
  }

  private update(): void {
    const { pause, help } = this.game?.snapshot ?? {};
    if (this.isActing && help?.progress && help.progress !== this.shownProgress)
      this.console.print(`${help.progress} Ctrl+C cancels.`);
    this.shownProgress = help?.progress;
    // "Minesweeper: Hint" and the panel ask for hints too.
    if (!this.isActing && help?.hint && help.hint !== this.shownHint) this.printGame();
    this.shownHint = help?.hint;
    this.console.cover(pause && `Paused. ${pause === 'player' ? 'Press Enter' : 'Come back'} to go on.`);
  }

  private printGame(): void {
    const game = this.game?.snapshot;
    if (game)
      this.console.print(
        ...drawBoard(game, this.console.size),
        drawStatus(game),
        ...drawHelp(game),
        ...drawResult(game),
      );
  }
}
