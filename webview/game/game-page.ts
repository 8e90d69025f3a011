import {
  isOpen,
  type GameRequest,
  type HostMessage,
  type KeyAction,
  type KeyBinding,
  type Preferences,
  type Snapshot,
} from '../../src/protocol';
import { Board } from '../board/board';
import { Cursor } from '../board/cursor';
import { Frame } from '../board/frame';
import { listenToKeys } from '../board/keys';
import { element } from '../shared/dom';
import { recall, remember, send } from '../shared/host';
import { animateMove } from './animation';
import { Cover } from './cover';
import { Header } from './header';
import { HelpArea } from './help';
import { keysFor } from './key-list';
import { showKeys } from './keys-dialog';
import { Mouse } from './mouse';
import { Outbox } from './outbox';
import { ResultAlert } from './result';
import { announce, describeNeighbours, describeOutcome, describeStatus, liveRegion } from './speech';
import { listenToTouch } from './touch';
import { watchWindowFocus } from './window-focus';

const ROOM_FOR_MESSAGES = 170;

/** Joins the parts of the game page: input goes to the host, and the host's answers to the screen. */
export class GamePage {
  private readonly main = element('main', { class: 'table' });
  private readonly board = new Board();
  private readonly cursor = new Cursor(this.board);
  private readonly outbox = new Outbox();
  private readonly header = new Header({
    request: (request) => this.request(request),
    showKeys: () => showKeys(this.keys),
  });
  private readonly frame = new Frame(this.board, this.header.element, ROOM_FOR_MESSAGES);
  private readonly cover = new Cover(() => this.request('resume'));
  private readonly result = new ResultAlert((request) => this.request(request));
  private readonly help = new HelpArea((request) => this.request(request));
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
      this.mouse.setPointing(true);
      this.cursor.place(square);
      const flags = long !== this.header.tapFlags && !isOpen(this.board.squares[square]);
      this.outbox.play(flags ? 'flag' : 'openOrChord', square);
    });
    window.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.game?.help.progress) this.request('cancelWork');
    });
    // VS Code focuses the page itself, and so does a click on the background.
    for (const type of ['focus', 'click']) {
      window.addEventListener(type, () => {
        if (document.activeElement === document.body && getSelection()?.type !== 'Range') this.focusBoard();
      });
    }
    window.addEventListener('blur', () => this.rememberPlace());
    watchWindowFocus((focused) => {
      if (focused && this.game?.pause === 'away') this.mouse.skipFocusingClick();
      send({ type: 'request', request: focused ? 'windowEntered' : 'windowLeft' });
    });
  }

  receive(message: HostMessage): void {
    if (message.type === 'game') this.show(message.game);
    else if (message.type === 'preferences') this.prefer(message.preferences, message.caption);
    else if (message.type === 'newGameAnswered') this.outbox.release();
    else if (message.type === 'clock' && this.game) {
      this.game.clock = message.clock;
      this.header.showClock(message.clock);
    }
  }

  private prefer({ clickToChord, squareSize, keys }: Preferences, caption: string | undefined): void {
    this.header.setCaption(caption);
    this.mouse.clickToChord = clickToChord;
    this.frame.fixSquareSize(squareSize);
    this.keys = keys;
    const key = keysFor('showKeys', keys).at(0);
    this.board.element.ariaDescription = key ? `Press ${key} for the keys.` : null;
  }

  private show(game: Snapshot): void {
    const previous = this.game;
    const isNew = game.id !== previous?.id;
    this.game = game;
    this.outbox.gameId = game.id;
    const rebuilt = this.board.resize(game.size);
    const changed = this.board.draw(game.squares);
    this.board.drawOdds(game.help.odds);
    this.board.drawHint(game.result?.verdict?.hint ?? game.help.hint);
    this.help.show(game);
    this.mouse.settle();
    this.header.show(game);
    this.result.show(game);
    this.cover.show(game.pause);
    this.frame.element.classList.toggle('covered', this.cover.isUp);
    this.board.element.classList.toggle('over', game.result !== undefined);

    // Until there is a game, laying the page out would be wasted.
    if (!previous) document.body.append(this.main);
    if (rebuilt) {
      const kept = recall();
      this.frame.fit();
      this.cursor.place(kept.gameId === game.id ? (kept.cursor ?? 0) : 0);
    }
    if (isNew) {
      this.board.element.dataset.game = game.id;
      this.rememberPlace();
    }
    if (isNew || game.pause !== previous.pause) {
      this.mouse.cancel();
      if (document.hasFocus() && !document.querySelector('dialog')) this.focusBoard();
    }
    if (previous) this.tellOfChange(previous, game, changed);
    const { hint } = game.help;
    if (hint && hint.text !== previous?.help.hint?.text) this.cursor.moveTo(hint.square);
  }

  private tellOfChange(previous: Snapshot, game: Snapshot, changed: number[]): void {
    if (game.id !== previous.id) {
      announce(`${game.status === 'ready' ? 'New game' : 'Game'}: ${game.level}, ${describeStatus(game)}`);
    } else if (game.outcome && game.outcome.serial !== previous.outcome?.serial) {
      // The alert tells of the last move.
      announce(game.result ? '' : describeOutcome(game.outcome, game));
      animateMove(this.board, game, changed);
    } else if (game.help.showsOdds !== previous.help.showsOdds) {
      announce(`Probabilities ${game.help.showsOdds ? 'on' : 'off'}`);
    } else if ((game.pause === 'player') !== (previous.pause === 'player')) {
      announce(game.pause === 'player' ? 'Paused' : 'Resumed');
    }
  }

  private onKey(action: KeyAction, event: KeyboardEvent): boolean {
    const { game } = this;
    // Enter and Space belong to the cover's button while it has the focus.
    if (!game || (action === 'open' && event.target instanceof HTMLButtonElement)) return false;
    const destination = this.cursor.destination(action);
    if (destination !== undefined) {
      this.mouse.setPointing(false);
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
          this.request('resume');
          break;
        }
        this.mouse.setPointing(pointed !== undefined);
        if (pointed === undefined) this.cursor.moveTo(square);
        else this.cursor.place(square);
        this.outbox.play(action === 'open' ? 'openOrChord' : 'flag', square);
        break;
      case 'newGame':
        this.request('newGame');
        break;
      case 'pause':
        this.request('togglePause');
        break;
      case 'hint':
        this.request('hint');
        break;
      case 'probabilities':
        this.request('toggleOdds');
        break;
      case 'readNeighbours':
        announce(game.pause ? 'Paused' : describeNeighbours(game, square));
        break;
      case 'readStatus':
        announce(describeStatus(game));
        break;
      case 'showKeys':
        showKeys(this.keys);
        break;
      default:
        announce('There is no such square.');
    }
  }

  private request(request: GameRequest): void {
    this.outbox.request(request);
    this.focusBoard();
  }

  private focusBoard(): void {
    if (this.cover.isUp) this.cover.focus();
    else this.cursor.focus();
  }

  private rememberPlace(): void {
    if (this.game) remember({ gameId: this.game.id, cursor: this.cursor.square });
  }
}
