import { columnOf, rowOf, type Size } from '../engine/grid';
import { FLAG, isOpen } from '../engine/square';
import type { LiveGame } from '../play/live-game';
import { newRecord, type Deal } from '../play/record';
import type { Disposable } from '../play/signal';
import { DEFAULT_SIZE } from '../play/size-input';
import type { Table } from '../play/table';
import { HELP, parseMove, quote, wordOf } from './commands';
import { Console } from './console';
import { SizeQuestions } from './size-questions';
import { drawBoard, drawResult, drawStatus, narrowestWidth, paint } from './text-board';

export interface TerminalHost {
  write(text: string): void;
  quit(): void;
  readSize(): { size: Size } | { problem: string };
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
  private isMoving = false;

  constructor(
    private readonly table: Table,
    private readonly host: TerminalHost,
  ) {
    this.console = new Console((text) => host.write(text), {
      prompt: () => this.questions?.prompt ?? (this.game?.isOver ? 'Play again? [Y/n]: ' : '> '),
      answer: (line) => this.answer(line),
      interrupt: () => undefined,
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
    this.questions = new SizeQuestions('size' in setting ? setting.size : DEFAULT_SIZE);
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
    else if (game) this.move(game, line);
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

  private move(game: LiveGame, line: string): void {
    const { size, squares } = game.snapshot;
    const move = parseMove(line, size);
    if ('problem' in move) {
      this.console.print(move.problem);
      return;
    }
    const place = `${rowOf(size, move.square) + 1},${columnOf(size, move.square) + 1}`;
    const state = squares[move.square];
    if (move.flag && isOpen(state)) {
      this.console.print(`${place} is open already, so it takes no flag.`);
    } else if (!move.flag && state === FLAG) {
      this.console.print(`${place} is flagged. Type F${place} to clear the flag first.`);
    } else {
      this.isMoving = true;
      game.play(move.flag ? 'flag' : 'openOrChord', move.square);
      this.isMoving = false;
      if (isOpen(state) && game.snapshot.outcome?.opened === 0 && !game.isOver) {
        this.console.print(
          `Nothing opened: a chord at ${place} needs as many flags as its number, and a square left to open.`,
        );
      } else {
        this.printGame();
      }
    }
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
          game.changed.on(() => this.updateCover()),
          // The panel shows the same game, and may end or replace it.
          game.finished.on(() => {
            if (!this.isMoving) this.printGame();
          }),
          this.table.replaced.on((next) => this.show(next)),
        ]
      : [];
    this.host.attentionChanged();
    this.updateCover();
  }

  private updateCover(): void {
    const pause = this.game?.snapshot.pause;
    this.console.cover(pause && `Paused. ${pause === 'player' ? 'Press Enter' : 'Come back'} to go on.`);
  }

  private printGame(): void {
    const game = this.game?.snapshot;
    if (game)
      this.console.print(...drawBoard(game, this.console.size), drawStatus(game), ...drawResult(game));
  }
}
