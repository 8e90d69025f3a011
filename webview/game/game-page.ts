import { isOpen } from '../../src/engine/square';
import type { Calendar, GameSetup, ToGamePage } from '../../src/protocol/game-page';
import type { Preferences } from '../../src/settings/settings';
import type { Snapshot } from '../../src/protocol/snapshot';
import type { KeyAction } from '../../src/settings/keys';
import { describeEndedTask } from '../../src/text/game';
import { speakHint } from '../../src/text/hints';
import { keysText } from '../../src/text/keys';
import { describeNeighbours, describeStatus, speechText } from '../../src/text/speech';
import { BoardView } from '../board/board-view';
import { Cursor } from '../board/cursor';
import { Frame } from '../board/frame';
import { keysFor, listenToKeys } from '../board/keys';
import { drawingOfGame } from '../hints/drawing';
import { Keyboard } from '../input/keyboard';
import { Mouse } from '../input/mouse';
import { PressGuard } from '../input/press-guard';
import { listenToTouch } from '../input/touch';
import { onPageFocused, onWindowReturn } from '../input/window-focus';
import { element } from '../shared/dom';
import { askHost } from '../shared/host';
import { announce, forgetAnnouncement, liveRegion, whenScreenReaderIsReady } from '../shared/speech';
import { animateMove } from './animation';
import { showCalendar } from './calendar-dialog';
import { showControls } from './controls-dialog';
import { Cover } from './cover';
import { Header } from './header';
import { HelpArea } from './help';
import { newsOf } from './narrator';
import { Outbox, type Controls } from './outbox';
import { recallPlace, rememberPlace } from './place';
import { Presence } from './presence';
import { ResultCard } from './result';
import { keep } from './session-storage';
import { StatusLine } from './status-line';

/** Enough for the result of a game, which is taller where it is narrower. */
function roomForMessages(): { below: number; beside: number } {
  return { below: innerWidth < 430 ? 240 : 176, beside: 300 };
}

/** Joins the parts of the game page: input goes to the host, and the host's answers to the screen. */
export class GamePage {
  private readonly main = element('main', { class: 'board-page' });
  private readonly board = new BoardView();
  private readonly cursor = new Cursor(this.board);
  private readonly presence = new Presence();
  private readonly outbox = new Outbox(this.presence);
  private readonly guard = new PressGuard();
  /** After any button, the board's keys work again at once. */
  private readonly controls: Controls = {
    perform: (action) => {
      this.focusBoard();
      if (action === 'hint' && this.game?.can.askForHelp) this.keyboard.hintAsked();
      this.outbox.perform(action);
    },
    request: (request) => {
      this.focusBoard();
      if (request === 'chooseDifficulty') this.guard.listOpens();
      this.outbox.request(request);
    },
  };
  private readonly header = new Header(this.controls, () => this.focusBoard());
  private readonly statusLine = new StatusLine(
    this.controls,
    () => this.focusBoard(),
    () => {
      this.focusBoard();
      void askHost({ type: 'calendar' }).then((calendar) =>
        this.openDialog((onToggle) =>
          showCalendar(calendar as Calendar, this.game?.mode.daily ?? '', onToggle),
        ),
      );
    },
  );
  private readonly result: ResultCard = new ResultCard(this.controls, {
    board: this.board,
    redraw: () => this.game && this.draw(this.game),
    afterButton: () => this.focusBoard(),
  });
  private readonly help = new HelpArea(this.controls);
  private readonly messages = element('div', { class: 'messages' }, this.result.element, this.help.element);
  private readonly frame = new Frame(this.board, {
    page: this.main,
    messages: this.messages,
    measureRest: () => this.header.fit() + this.statusLine.element.offsetHeight,
    roomForMessages,
    onLayout: () => this.afterLayout(),
  });
  private readonly cover = new Cover((byKey) => {
    if (byKey) this.keyboard.ignoreRepeat(performance.now());
    this.controls.perform('resume');
  });
  private readonly mouse = new Mouse(this.board, this.guard, {
    play: (gesture, square) => this.outbox.play(gesture, square),
    press: (square) => {
      this.keyboard.forgetHint();
      this.cursor.place(square);
    },
  });
  private readonly keyboard: Keyboard = new Keyboard(this.cursor, this.mouse, {
    ...this.controls,
    play: (gesture, square) => this.outbox.play(gesture, square),
    other: (action, square, isRepeat) => this.onOtherKey(action, square, isRepeat),
  });
  private preferences?: Preferences;
  private game?: Snapshot;
  private mayFocus = false;

  constructor() {
    this.frame.element.append(this.cover.element);
    this.main.append(
      this.header.element,
      this.frame.element,
      this.statusLine.element,
      this.messages,
      liveRegion,
    );

    listenToKeys(
      this.main,
      () => this.preferences?.keys ?? [],
      (action, event) => this.onKey(action, event),
    );
    listenToTouch(this.board, this.guard, (square, isLong) => this.onTouch(square, isLong));
    window.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.game?.help.slowJob) this.controls.perform('cancelJobs');
    });
    onPageFocused(() => this.focusBoard());
    whenScreenReaderIsReady(() => {
      this.mayFocus = true;
      if (this.game && document.hasFocus() && !document.querySelector('dialog')) this.focusBoard();
    });
    window.addEventListener('blur', () => {
      this.guard.focusLeft();
      this.rememberPlace();
      forgetAnnouncement();
    });
    window.addEventListener('focus', ({ timeStamp }) => {
      this.guard.focusReturned(timeStamp);
      // The Enter that ran a command in the palette may come twice.
      if (this.game?.status === 'playing') this.keyboard.ignoreRepeat(timeStamp);
    });
    this.board.viewport.element.addEventListener('scrollend', () => this.rememberPlace());
    onWindowReturn(() => {
      if (this.game?.pause === 'away') this.guard.windowReturned(performance.now());
    });
  }

  receive(message: ToGamePage): void {
    switch (message.type) {
      case 'game':
        this.header.solvedBbbv = message.solvedBbbv;
        this.show(message.game);
        break;
      case 'setup':
        this.setUp(message.setup);
        break;
      case 'clock':
        if (this.game) this.header.showClock((this.game.elapsedMs = message.elapsedMs));
        break;
      case 'note':
        keep('note', message.note);
        break;
      case 'taskEnded':
        this.statusLine.showTask(message.task);
        announce(describeEndedTask(message.task));
        break;
      case 'offerCourse':
        this.statusLine.offerCourse();
        break;
      case 'showControls':
        this.showControls();
    }
  }

  private setUp(setup: GameSetup): void {
    const { clickToChord, squareSize, keys } = (this.preferences = setup.preferences);
    const key = keysFor('showKeys', keys).at(0);
    this.header.setUp(setup);
    this.mouse.clickToChord = clickToChord;
    this.help.hint.keys = keys;
    this.result.setKeys(keys);
    this.frame.fixSquareSize(squareSize);
    this.board.element.ariaDescription = key ? keysText.invitation(key) : null;
    if (this.game) this.draw(this.game);
  }

  private show(game: Snapshot): void {
    const previous = this.game;
    const isNew = game.id !== previous?.id;
    this.outbox.gameId = game.id;
    this.statusLine.show(
      game,
      isNew ? previous?.isUnderWay === true && !previous.labels.includes('practice') : undefined,
    );
    if (isNew) this.takeUp(game);
    this.game = game;
    this.result.take(game);
    const changed = this.draw(game);
    this.mouse.settle();
    this.presence.setClockRuns(game.clockRuns);
    // A press outlives the moment of pause that comes when the focus goes from the game's terminal to its page.
    if (isNew || game.pause === 'player') this.mouse.cancel();
    const needsFocus = isNew || game.pause !== previous.pause;
    if (needsFocus && document.hasFocus() && !document.querySelector('dialog')) this.focusBoard();
    const { hint, hintStep } = game.help;
    const hasHintNews = this.keyboard.followNews(previous?.help, game.help);
    if (!previous) return;
    const news =
      hint && hasHintNews && !isNew
        ? speakHint(this.board.grid, hint, hintStep)
        : newsOf(previous, game, this.preferences?.hideClock ?? false);
    if (news !== undefined) announce(news);
    if (!isNew && game.outcome?.serial !== previous.outcome?.serial) animateMove(this.board, game, changed);
  }

  /** Lays the page out for another game, and goes back to where the player was if it is the one that they left. */
  private takeUp(game: Snapshot): void {
    const kept = recallPlace();
    const isFirst = !this.game;
    const { rows, columns } = this.board.grid;
    const isOtherSize = game.size.rows !== rows || game.size.columns !== columns;
    this.game = undefined;
    this.keyboard.forgetHint();
    this.guard.reset();
    this.board.element.dataset.game = game.id;
    // The header's height depends on its words.
    this.header.show(game);
    // Until there is a game, laying the page out would be wasted.
    if (isFirst) {
      document.body.append(this.main);
      this.presence.awaitPaint();
      this.board.isPointing = kept.isPointing ?? true;
    }
    const isKept = kept.gameId === game.id;
    if (isOtherSize) this.frame.zoom = isKept ? (kept.zoom ?? 1) : 1;
    this.frame.fit(game.size);
    if (isKept && kept.scroll) this.board.viewport.scrollTo(kept.scroll);
    if (isOtherSize)
      this.cursor.place(isKept ? (kept.cursor ?? 0) : (this.cursor.destination('firstSquare') ?? 0));
    this.rememberPlace(game.id);
  }

  /** Returns the squares that changed. */
  private draw(game: Snapshot): number[] {
    const changed = this.board.draw(
      this.result.picture ?? {
        squares: game.squares,
        odds: game.help.odds,
        drawing: drawingOfGame(game),
        dimsFinished: this.preferences?.dimFinishedNumbers && !game.result,
      },
    );
    this.help.show(game, this.board.grid);
    this.header.show(game);
    this.result.show(game, this.board.grid);
    this.cover.show(game.pause);
    this.frame.element.classList.toggle('covered', this.cover.isUp);
    this.frame.element.classList.toggle('won', game.status === 'won');
    this.board.element.classList.toggle('over', game.result !== undefined);
    return changed;
  }

  /** Other squares may now lie under the pointer, and the places in a hint may have turned. */
  private afterLayout(): void {
    this.mouse.cancel();
    if (!this.game) return;
    this.draw(this.game);
    this.result.scrollReasonIntoView();
    this.rememberPlace();
  }

  private onKey(action: KeyAction, event: KeyboardEvent): boolean {
    // A button that has the focus keeps Enter and Space, and no key on it acts on a square.
    const isForSquare = action === 'open' || action === 'flag';
    if (!this.game || (isForSquare && event.target instanceof HTMLButtonElement)) return false;
    if (!this.game.pause) this.board.focus();
    this.keyboard.press(action, this.game, event);
    return true;
  }

  private onOtherKey(action: KeyAction, square: number, isRepeat: boolean): void {
    const { game, controls, frame } = this;
    if (!game || (isRepeat && action !== 'zoomIn' && action !== 'zoomOut')) return;
    const actions: Partial<Record<KeyAction, () => void>> = {
      newGame: () => controls.request('newGame'),
      undo: () => controls.request('undo'),
      pause: () => controls.perform('togglePause'),
      hint: () => (game.result ? this.result.explain() : controls.perform('hint')),
      probabilities: () => controls.perform('toggleOdds'),
      zoomIn: () => frame.zoomBy(1),
      zoomOut: () => frame.zoomBy(-1),
      zoomReset: () => frame.resetZoom(),
      readNeighbours: () =>
        announce(
          game.pause
            ? speechText.pause(true)
            : describeNeighbours(this.board.grid, this.board.squares, square),
        ),
      readStatus: () => announce(describeStatus(game, this.preferences?.hideClock ?? false)),
      showKeys: () => this.showControls(),
    };
    (actions[action] ?? (() => announce(speechText.noSuchSquare())))();
    if (action.startsWith('zoom') && !this.board.isPointing) this.board.scrollTo(square);
  }

  private onTouch(square: number, isLong: boolean): void {
    this.header.offerTouchMode();
    this.board.isPointing = true;
    this.cursor.place(square);
    // A touch does not give the page the focus by itself, and the clock runs only with it.
    this.focusBoard();
    const flags = isLong !== this.header.tapFlags && !isOpen(this.board.squares[square]);
    this.outbox.play(flags ? 'flag' : 'openOrChord', square);
  }

  private showControls(): void {
    this.openDialog((onToggle) => showControls(this.preferences?.keys ?? [], onToggle));
  }

  private openDialog(show: (onToggle: (isOpen: boolean) => void) => void): void {
    forgetAnnouncement();
    this.result.alert.forget();
    show((isOpen) => {
      this.presence.update();
      if (isOpen) return;
      this.keyboard.ignoreRepeat(performance.now());
      if (document.hasFocus()) this.focusBoard();
    });
  }

  private focusBoard(): void {
    if (!this.mayFocus) return;
    if (this.cover.isUp) this.cover.focus();
    else this.board.focus();
  }

  private rememberPlace(gameId = this.game?.id): void {
    const { board, cursor, frame } = this;
    if (gameId === undefined) return;
    rememberPlace({
      gameId,
      cursor: cursor.square,
      scroll: board.viewport.position,
      zoom: frame.zoom,
      isPointing: board.isPointing,
    });
  }
}
