import {
  formatSeconds,
  type Preferences,
  type Review,
  type ReviewedMove,
  type Risks,
} from '../../src/protocol';
import { Board } from '../board/board';
import { Cursor } from '../board/cursor';
import { Frame } from '../board/frame';
import { listenToKeys } from '../board/keys';
import { ESTIMATE_NOTE } from '../board/names';
import { badges, button, element, figureList } from '../shared/dom';
import { recall, remember, send } from '../shared/host';
import { Controls } from './controls';
import { Playhead } from './playhead';
import { MARK_NAMES, markOf, Timeline } from './timeline';
import { Trail } from './trail';

const ROOM_FOR_CONTROLS = 215;

function headerOf({ title, labels, details }: Review): HTMLElement {
  return element(
    'header',
    { class: 'row' },
    element('h1', {}, title),
    ...badges(labels),
    element(
      'p',
      { class: 'muted' },
      ...details.flatMap((text, index) => [index > 0 ? ' · ' : '', element('bdi', {}, text)]),
    ),
  );
}

function legendOf({ moves }: Review): HTMLElement[] {
  const marks = new Set<string | undefined>(moves.map(markOf));
  return Object.entries(MARK_NAMES)
    .filter(([mark]) => marks.has(mark))
    .map(([mark, name]) =>
      element('span', { class: 'legend muted' }, element('span', { class: `mark ${mark}` }), name),
    );
}

export class ReviewPage {
  private readonly board = new Board();
  private readonly playhead: Playhead;
  private readonly timeline: Timeline;
  private readonly controls: Controls;
  private readonly trail: Trail;
  private readonly frame: Frame;
  private readonly comment = element('p', { class: 'comment', role: 'status' });
  private readonly estimate = element('p', { class: 'muted', hidden: '' }, ESTIMATE_NOTE);
  private drawnMoves?: number;
  private showsOdds = false;
  private awaitsOdds = false;

  constructor(
    private readonly review: Review,
    preferences: Preferences,
  ) {
    const header = headerOf(review);
    this.playhead = new Playhead(review, () => this.draw());
    this.timeline = new Timeline(review, this.playhead);
    this.controls = new Controls(this.playhead, this.timeline, () => this.toggleOdds());
    this.trail = new Trail(review.size, review.pointer);
    this.frame = new Frame(this.board, header, ROOM_FOR_CONTROLS);
    this.frame.overlay(this.trail.element);

    const actions = element(
      'div',
      { class: 'row' },
      button('primary', () => send({ type: 'practise', moves: this.playhead.moves }), 'Try from here'),
      button('secondary', () => send({ type: 'practise', moves: 0 }), 'Replay this board'),
    );
    const summary = element('p', { class: 'summary' }, review.summary, ' ', ...legendOf(review));
    const card = element('div', { class: 'card measures' }, figureList(review.figures), actions, summary);
    const below = element(
      'div',
      { class: 'below' },
      this.controls.element,
      this.comment,
      this.estimate,
      card,
    );
    document.body.replaceChildren(element('main', { class: 'table' }, header, this.frame.element, below));

    this.board.resize(review.size);
    this.frame.fixSquareSize(preferences.squareSize);
    this.listen(preferences);
    this.playhead.toMove(recall().moves ?? Infinity);
    remember({ gameId: review.gameId });
  }

  receiveOdds(moves: number, odds: Risks | undefined): void {
    this.awaitsOdds = false;
    if (!odds) this.showsOdds = false;
    if (this.showsOdds && moves === this.playhead.moves) this.drawOdds(odds);
    else this.askForOdds();
    this.controls.draw(this.showsOdds);
  }

  private listen({ keys }: Preferences): void {
    const { slider } = this.timeline;
    const cursor = new Cursor(this.board);
    cursor.place(0);
    // Tabbed into, the board can be read square by square. Anywhere else the arrows step through the game.
    listenToKeys(
      this.board.element,
      () => keys,
      (action) => {
        const destination = cursor.destination(action);
        if (destination !== undefined) cursor.moveTo(destination);
        return destination !== undefined;
      },
    );
    this.board.element.addEventListener('click', () => slider.focus({ preventScroll: true }));
    const takeFocus = (): void => {
      if (document.hasFocus() && document.activeElement === document.body)
        slider.focus({ preventScroll: true });
    };
    window.addEventListener('focus', takeFocus);
    takeFocus();
  }

  private draw(): void {
    const { moves, timeMs, squares, isPlaying } = this.playhead;
    const move = moves > 0 ? this.review.moves[moves - 1] : undefined;
    this.timeline.draw();
    this.controls.draw(this.showsOdds);
    this.trail.draw(timeMs, move?.square);
    this.comment.ariaLive = isPlaying ? 'off' : 'polite';
    if (!isPlaying) remember({ moves });
    if (moves === this.drawnMoves) return;
    this.drawnMoves = moves;
    this.board.draw(squares);
    this.drawComment(move);
    if (move) this.board.cells[move.square].scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.askForOdds();
  }

  private drawComment(move: ReviewedMove | undefined): void {
    const title = element(
      'b',
      {},
      move ? `Move ${this.playhead.moves} of ${this.review.moves.length}.` : 'Before the first move.',
    );
    const wait = move?.waitedMs ? `It followed a wait of ${formatSeconds(move.waitedMs)}.` : '';
    this.comment.replaceChildren(title, ' ', [move?.action, move?.comment, wait].filter(Boolean).join(' '));
    const isGuess = move?.grade === 'needless-guess' || move?.grade === 'forced-guess';
    const square = isGuess ? move.pointsTo : undefined;
    const kind = move?.grade === 'needless-guess' ? 'safe' : 'guess';
    this.board.drawHint(square === undefined ? undefined : { kind, square, clues: [], chain: [] });
  }

  private toggleOdds(): void {
    this.showsOdds = !this.showsOdds;
    this.controls.draw(this.showsOdds);
    this.askForOdds();
  }

  /** One question is under way at a time, so scrubbing never builds a queue. */
  private askForOdds(): void {
    if (!this.showsOdds) this.drawOdds(undefined);
    if (!this.showsOdds || this.awaitsOdds) return;
    this.awaitsOdds = true;
    send({ type: 'wantOdds', moves: this.playhead.moves });
  }

  private drawOdds(odds: Risks | undefined): void {
    this.board.drawOdds(odds);
    this.estimate.hidden = odds?.exact !== false;
  }
}
