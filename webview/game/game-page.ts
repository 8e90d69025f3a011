import { isOpen } from '../../src/engine/square';
import type { GameSetup, ToGamePage } from '../../src/protocol/game-page';
import type { Snapshot } from '../../src/protocol/snapshot';
import type { KeyAction, KeyBinding } from '../../src/settings/keys';
import { keysText } from '../../src/text/keys';
import {
  describeNeighbours,
  describeOtherGame,
  describeOutcome,
  describeStatus,
  speechText,
} from '../../src/text/speech';
import { BoardView } from '../board/board-view';
import { Cursor } from '../board/cursor';
import { Frame } from '../board/frame';
import { betterSquareOf, marksOf } from '../board/hint-marks';
import { listenToKeys } from '../board/keys';
import { element } from '../shared/dom';
import { recall, remember } from '../shared/host';
import { animateMove } from './animation';
import { Cover } from './cover';
import { Header } from './header';
import { HelpArea } from './help';
import { keysFor } from './key-list';
import { showKeys } from './keys-dialog';
import { Mouse } from './mouse';
import { Outbox, type Controls } from './outbox';
import { Presence } from './presence';
import { ResultAlert } from './result';
import { announce, liveRegion } from './speech';
import { listenToTouch } from './touch';
import { onWindowReturn } from './window-focus';
import { keepNote } from './window-note';

const ROOM_FOR_MESSAGES = 170;

/** Joins the parts of the game page: input goes to the host, and the host's answers to the screen. */
export class GamePage {
  private readonly main = element('main', { class: 'board-page' });
  private readonly board = new BoardView();
  private readonly cursor = new Cursor(this.board);
  private readonly presence = new Presence();
  private readonly outbox = new Outbox(this.presence);
  /** After any button, the board's keys work again at once. */
  private readonly controls: Controls = {
    perform: (action) => {
      this.focusBoard();
      this.outbox.perform(action);
    },
    request: (request) => {
      this.focusBoard();
      this.outbox.request(request);
    },
  };
  private readonly header = new Header(this.controls, () => this.showKeys());
  private readonly frame = new Frame(this.board, this.header.element, ROOM_FOR_MESSAGES);
  private readonly cover = new Cover(() => this.controls.perform('resume'));
  private readonly result = new ResultAlert(this.controls);
  private readonly help = new HelpArea(this.controls);
  private readonly mouse = new Mouse(this.board, {
    play: (gesture, square) => this.outbox.play(gesture, square),
    press: (square) => this.cursor.place(square),
  });
  private keys: KeyBinding[] = [];
  private game?: Snapshot;

  constructor() {
    const below = element('div', { class: 'below' }, this.result.element, this.help.element);
    this.frame.element.append(this.cover.element);
    this.main.append(this.header.element, this.frame.element, below, liveRegion);

    listenToKeys(
      this.frame.element,
      () => this.keys,
      (action, event) => this.onKey(action, event),
    );
    listenToTouch(this.board, (square, long) => {
      this.header.offerTouchMode();
      this.board.isPointing = true;
      this.cursor.place(square);
      // A touch does not give the page the focus by itself, and the clock runs only with it.
      this.focusBoard();
      const flags = long !== this.header.tapFlags && !isOpen(this.board.squares[square]);
      this.outbox.play(flags ? 'flag' : 'openOrChord', square);
    });
    window.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.game?.help.slowJob) this.controls.perform('cancelJobs');
    });
    // VS Code focuses the page itself, and so does a click on the background.
    for (const type of ['focus', 'click']) {
      window.addEventListener(type, () => {
        if (document.activeElement === document.body && getSelection()?.type !== 'Range') this.focusBoard();
      });
    }
    window.addEventListener('blur', () => this.rememberPlace());
    onWindowReturn(() => {
      if (this.game?.pause === 'away') this.mouse.skipFocusingClick();
    });
  }

  receive(message: ToGamePage): void {
    if (message.type === 'game') this.show(message.game);
    else if (message.type === 'setup') this.setUp(message.setup);
    else if (message.type === 'newGameAnswered') this.outbox.release();
    else if (message.type === 'note') keepNote(message.note);
    else if (message.type === 'checkFocus') {
      if (!document.hasFocus()) this.outbox.request('reveal');
    } else if (this.game) {
      this.game.elapsedMs = message.elapsedMs;
      this.header.showClock(message.elapsedMs);
    }
  }

  private setUp(setup: GameSetup): void {
    const { clickToChord, squareSize, keys } = setup.preferences;
    this.header.setUp(setup);
    this.mouse.clickToChord = clickToChord;
    this.frame.fixSquareSize(squareSize);
    this.keys = keys;
    const key = keysFor('showKeys', keys).at(0);
    this.board.element.ariaDescription = key ? keysText.invitation(key) : null;
  }

  private show(game: Snapshot): void {
    const previous = this.game;
    const isNew = game.id !== previous?.id;
    this.game = game;
    this.outbox.gameId = game.id;
    const rebuilt = this.board.resize(game.size);
    const changed = this.board.draw(game.squares);
    this.board.drawOdds(game.help.odds);
    const verdict = game.result?.verdict;
    const hint = verdict?.proof ?? game.help.hint;
    this.board.drawHint(hint ? marksOf(hint) : verdict && betterSquareOf(verdict.grade));
    this.help.show(game);
    this.mouse.settle();
    this.header.show(game);
    this.result.show(game);
    this.cover.show(game.pause);
    this.frame.element.classList.toggle('covered', this.cover.isUp);
    this.board.element.classList.toggle('over', game.result !== undefined);

    // Until there is a game, laying the page out would be wasted.
    if (!previous) {
      document.body.append(this.main);
      this.presence.awaitPaint();
    }
    this.presence.setClockRuns(game.clockRuns);
    if (rebuilt) {
      const kept = recall();
      this.frame.fit();
      this.cursor.place(kept.gameId === game.id ? (kept.cursor ?? 0) : 0);
    }
    if (isNew) {
      this.board.element.dataset.game = game.id;
      this.rememberPlace();
    }
    // A press outlives the moment of pause that comes when the focus goes from the game's terminal to its page.
    if (isNew || game.pause === 'player') this.mouse.cancel();
    const needsFocus = isNew || game.pause !== previous.pause;
    if (needsFocus && document.hasFocus() && !document.querySelector('dialog')) this.focusBoard();
    if (previous) this.tellOfChange(previous, game, changed);
    const hinted = game.help.hint?.square;
    if (hinted !== undefined && hinted !== previous?.help.hint?.square) this.cursor.moveTo(hinted);
  }

  private tellOfChange(previous: Snapshot, game: Snapshot, changed: number[]): void {
    if (game.id !== previous.id) {
      announce(describeOtherGame(game));
    } else if (game.outcome && game.outcome.serial !== previous.outcome?.serial) {
      // The alert tells of the last move.
      announce(game.result ? '' : describeOutcome(game.outcome, game));
      animateMove(this.board, game, changed);
    } else if (game.help.showsOdds !== previous.help.showsOdds) {
      announce(speechText.odds(game.help.showsOdds));
    } else if ((game.pause === 'player') !== (previous.pause === 'player')) {
      announce(speechText.pause(game.pause === 'player'));
    }
  }

  private onKey(action: KeyAction, event: KeyboardEvent): boolean {
    const { game } = this;
    // Enter and Space belong to the cover's button while it has the focus.
    if (!game || (action === 'open' && event.target instanceof HTMLButtonElement)) return false;
    const destination = this.cursor.destination(action);
    if (destination !== undefined) {
      this.board.isPointing = false;
      this.cursor.moveTo(destination);
    } else if (!event.repeat) {
      this.act(action, game);
    }
    return true;
  }

  private act(action: KeyAction, game: Snapshot): void {
    const pointed = this.mouse.pointedSquare;
    const square = pointed ?? this.cursor.square;
    switch (action) {
      case 'open':
      case 'flag':
        if (game.pause === 'away') {
          this.controls.perform('resume');
          break;
        }
        this.board.isPointing = pointed !== undefined;
        if (pointed === undefined) this.cursor.moveTo(square);
        else this.cursor.place(square);
        this.outbox.play(action === 'open' ? 'openOrChord' : 'flag', square);
        break;
      case 'newGame':
        this.controls.request('newGame');
        break;
      case 'pause':
        this.controls.perform('togglePause');
        break;
      case 'hint':
        this.controls.perform('hint');
        break;
      case 'probabilities':
        this.controls.perform('toggleOdds');
        break;
      case 'readNeighbours':
        announce(game.pause ? speechText.pause(true) : describeNeighbours(game, square));
        break;
      case 'readStatus':
        announce(describeStatus(game));
        break;
      case 'showKeys':
        this.showKeys();
        break;
      default:
        announce(speechText.noSuchSquare());
    }
  }

  private showKeys(): void {
    showKeys(this.keys, () => {
      this.presence.update();
      if (!document.querySelector('dialog')) this.focusBoard();
    });
  }

  private focusBoard(): void {
    if (this.cover.isUp) this.cover.focus();
    else this.board.focus();
  }

  private rememberPlace(): void {
    if (this.game) remember({ gameId: this.game.id, cursor: this.cursor.square });
  }
}
