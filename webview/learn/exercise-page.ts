import backIcon from '@vscode/codicons/src/icons/arrow-left.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import { isOpen } from '../../src/engine/square';
import type { Gesture } from '../../src/protocol/game-page';
import type { ExerciseAction, ExerciseView } from '../../src/protocol/learn-page';
import type { Preferences } from '../../src/settings/settings';
import type { KeyAction } from '../../src/settings/keys';
import { gameText } from '../../src/text/game';
import { speakHint } from '../../src/text/hints';
import { keysText } from '../../src/text/keys';
import { headingOf, learnText } from '../../src/text/learn';
import { withPlaces } from '../../src/text/signs';
import { describeNeighbours, speechText } from '../../src/text/speech';
import { countMinesLeft, paragraphOf } from '../../src/text/units';
import { MINE_ICON } from '../board/artwork';
import { BoardView } from '../board/board-view';
import { Cursor } from '../board/cursor';
import { Frame } from '../board/frame';
import { keysFor, listenToKeys } from '../board/keys';
import { middleOfSpotlight } from '../board/square-look';
import { Keyboard } from '../input/keyboard';
import { Mouse } from '../input/mouse';
import { PressGuard } from '../input/press-guard';
import { listenToTouch } from '../input/touch';
import { onPageFocused } from '../input/window-focus';
import { button, element, icon, setText, toolButton } from '../shared/dom';
import { announce } from '../shared/speech';
import { send } from './channel';
import { controlsOf, ExerciseCards, feedbackOf, taskOf } from './exercise-cards';
import { pictureOf } from './picture';

const ROOM_FOR_CARDS = { below: 240, beside: 340 };

/** A lesson or a drill, on the same board and with the same controls as a game. */
export class ExercisePage {
  readonly element = element('main', { class: 'board-page', hidden: '' });
  private readonly board = new BoardView();
  private readonly cursor = new Cursor(this.board);
  private readonly guard = new PressGuard();
  private readonly title = element('h1');
  private readonly note = element('span', { class: 'muted' });
  private readonly minesLeft = element('span');
  private readonly hint = toolButton(gameText.hint(), hintIcon, () => this.perform('hint'));
  private readonly header = element(
    'header',
    { class: 'row' },
    toolButton(learnText.back(), backIcon, () => send({ type: 'go', place: { kind: 'overview' } })),
    element('div', { class: 'titles' }, this.title, ' ', this.note),
    element('span', { class: 'counter' }, icon(MINE_ICON), this.minesLeft),
    this.hint,
    button('tool', ({ detail: clickCount }) => clickCount <= 1 && this.perform('next'), learnText.skip()),
  );
  private readonly cards = new ExerciseCards((action) => this.perform(action));
  private readonly frame = new Frame(this.board, {
    page: this.element,
    messages: this.cards.element,
    measureRest: () => this.header.offsetHeight,
    roomForMessages: () => ROOM_FOR_CARDS,
    onLayout: () => this.draw(),
  });
  private readonly mouse = new Mouse(this.board, this.guard, {
    play: (gesture, square) => this.play(gesture, square),
    press: (square) => {
      this.keyboard.forgetHint();
      this.cursor.place(square);
    },
  });
  private readonly keyboard: Keyboard = new Keyboard(this.cursor, this.mouse, {
    perform: () => this.perform('followHint'),
    play: (gesture, square) => this.play(gesture, square),
    other: (action, square, isRepeat) => !isRepeat && this.onOtherKey(action, square),
  });
  private shown?: { view: ExerciseView; preferences: Preferences };

  constructor() {
    this.element.append(this.header, this.frame.element, this.cards.element);
    this.board.isPointing = true;
    listenToKeys(
      this.element,
      () => this.shown?.preferences.keys ?? [],
      (action, event) => this.onKey(action, event),
    );
    listenToTouch(this.board, this.guard, (square, isLong) => {
      this.board.isPointing = true;
      this.cursor.place(square);
      this.play(isLong && !isOpen(this.board.squares[square]) ? 'flag' : 'openOrChord', square);
    });
    onPageFocused(() => this.takeFocus());
    window.addEventListener('blur', () => this.guard.focusLeft());
  }

  show(view: ExerciseView | undefined, preferences: Preferences): void {
    const previous = this.shown?.view;
    this.shown = undefined;
    this.element.hidden = !view;
    if (!view) return;
    const isNew = view.id !== previous?.id;
    this.showHeader(view, preferences);
    this.mouse.clickToChord = preferences.clickToChord;
    this.frame.fixSquareSize(preferences.squareSize);
    if (isNew) this.takeUp(view);
    this.shown = { view, preferences };
    this.draw();
    this.mouse.settle();
    const hasHintNews = !view.isDone && this.keyboard.followNews(previous?.help, view.help);
    if (document.hasFocus() && (isNew || view.isDone !== previous.isDone)) this.takeFocus();
    this.tell(isNew ? undefined : previous, hasHintNews);
  }

  private showHeader({ topic, minesLeft }: ExerciseView, { keys }: Preferences): void {
    const { title, note } = headingOf(topic);
    setText(this.title, title);
    setText(this.note, note);
    setText(this.minesLeft, countMinesLeft(minesLeft));
    this.hint.title = keysText.tooltip(gameText.hint(), keysFor('hint', keys).at(0));
  }

  private takeUp({ id, size, clues, topic }: ExerciseView): void {
    this.board.element.dataset.exercise = id;
    this.keyboard.forgetHint();
    // The key that asked for this board may be pressed once too often.
    this.keyboard.ignoreRepeat(performance.now());
    this.frame.fit(size);
    this.cursor.moveTo(topic.kind === 'own' ? middleOfSpotlight(size, topic.square) : (clues.at(0) ?? 0));
  }

  private draw(): void {
    if (!this.shown) return;
    const { view, preferences } = this.shown;
    this.board.draw(pictureOf(view));
    this.board.element.classList.toggle('over', view.isDone);
    this.frame.element.classList.toggle('won', view.isDone);
    this.cards.show(view, this.board.grid, preferences);
  }

  /** For a screen reader. */
  private tell(previous: ExerciseView | undefined, hasHintNews: boolean): void {
    if (!this.shown) return;
    const { view, preferences } = this.shown;
    const { hint, hintStep } = view.help;
    const { grid } = this.board;
    const isAnswered = view.feedback?.serial !== previous?.feedback?.serial;
    const heading = speechText.items(Object.values(headingOf(view.topic)));
    const news = [
      !previous && paragraphOf(heading, withPlaces(taskOf(view, grid)), controlsOf(view, preferences)),
      isAnswered && feedbackOf(view),
      hint &&
        (hasHintNews || isAnswered || hintStep !== previous?.help.hintStep) &&
        speakHint(grid, hint, hintStep),
    ].filter(Boolean);
    if (news.length > 0) announce(paragraphOf(...news));
  }

  private takeFocus(): void {
    if (this.shown?.view.isDone) this.cards.next.focus();
    else if (this.shown) this.board.focus();
  }

  private play(gesture: Gesture, square: number): void {
    if (this.shown) send({ type: 'move', exerciseId: this.shown.view.id, gesture, square });
  }

  private perform(action: ExerciseAction): void {
    if (!this.shown) return;
    const { id, isDone } = this.shown.view;
    this.takeFocus();
    if (action === 'hint' && !isDone) this.keyboard.hintAsked();
    send({ type: 'action', exerciseId: id, action });
  }

  private onKey(action: KeyAction, event: KeyboardEvent): boolean {
    const isForSquare = action === 'open' || action === 'flag';
    if (!this.shown || (isForSquare && event.target instanceof HTMLButtonElement)) return false;
    const { help, isDone } = this.shown.view;
    if (isDone && action === 'open') {
      if (!event.repeat) this.perform('next');
      return true;
    }
    this.board.focus();
    this.keyboard.press(action, { status: 'playing', help }, event);
    return true;
  }

  private onOtherKey(action: KeyAction, square: number): void {
    const { board, frame } = this;
    const actions: Partial<Record<KeyAction, () => void>> = {
      hint: () => this.perform('hint'),
      newGame: () => this.perform('next'),
      zoomIn: () => frame.zoomBy(1),
      zoomOut: () => frame.zoomBy(-1),
      zoomReset: () => frame.resetZoom(),
      readNeighbours: () => announce(describeNeighbours(board.grid, board.squares, square)),
      readStatus: () => this.tell(undefined, false),
    };
    actions[action]?.();
  }
}
