import { levelOf } from '../../src/engine/levels';
import { isClassic } from '../../src/engine/mode';
import type { PercentOdds } from '../../src/engine/percent';
import type { Preferences } from '../../src/settings/settings';
import type { Review } from '../../src/protocol/review-page';
import type { GradedMove } from '../../src/solver/grades/review';
import type { Verdict } from '../../src/solver/grades/verdict';
import { hasReason } from '../../src/text/grades';
import { modeName } from '../../src/text/modes';
import {
  describeBbbv,
  figuresOf,
  labelName,
  measuresText,
  moreFiguresOf,
  resultName,
} from '../../src/text/records';
import { clickFigures, describeMove, NOTABLE, reviewText, summarizeMoves } from '../../src/text/review';
import { describeSize, formatSeconds, levelName } from '../../src/text/units';
import { BoardView } from '../board/board-view';
import { Cursor } from '../board/cursor';
import { Frame } from '../board/frame';
import { listenToKeys } from '../board/keys';
import { OddsLegend } from '../board/odds-legend';
import { withSigns } from '../board/signs';
import type { Drawing } from '../board/square-look';
import { withMove } from '../hints/drawing';
import { Why } from '../hints/why';
import { badges, button, element, figureList } from '../shared/dom';
import { askHost, recall, remember } from '../shared/host';
import { liveRegion } from '../shared/speech';
import { send } from './channel';
import { Controls } from './controls';
import { Pace } from './pace';
import { Playhead } from './playhead';
import { measuresAt, timeMapOf } from './time-map';
import { markOf, Timeline } from './timeline';
import { Trail } from './trail';

const ROOM_FOR_CONTROLS = { below: 250, beside: 360 };

function headerOf({ size, result, mode, labels, measures, player, program }: Review): HTMLElement {
  const details = [
    levelOf(size) && describeSize(size),
    describeBbbv(measures.bbbv),
    formatSeconds(measures.timeMs),
    player,
    program,
  ].filter((text): text is string => Boolean(text));
  return element(
    'header',
    { class: 'row' },
    element('h1', {}, `${levelName(size)} · ${resultName(result)}`),
    ...badges([...(isClassic(mode) ? [] : [modeName(mode)]), ...labels.map(labelName)]),
    element(
      'p',
      { class: 'muted' },
      ...details.flatMap((text, index) => [index > 0 ? ' · ' : '', element('bdi', {}, text)]),
    ),
  );
}

function legendOf({ moves }: Review): HTMLElement[] {
  const marks = new Set(moves.map(markOf));
  return NOTABLE.filter((mark) => marks.has(mark)).map((mark) =>
    element(
      'span',
      { class: 'legend muted' },
      element('span', { class: `mark ${mark}` }),
      reviewText.notable(mark),
    ),
  );
}

export class ReviewPage {
  private readonly board = new BoardView();
  private readonly playhead: Playhead;
  private readonly timeline: Timeline;
  private readonly controls: Controls;
  private readonly trail: Trail;
  readonly pace: Pace;
  private readonly figures = element('div');
  private readonly moreFigures = element('div');
  private timeMap?: Drawing;
  private readonly frame: Frame;
  private readonly comment = element('span', { role: 'status' });
  private readonly why = new Why({
    board: this.board,
    ask: () => this.askWhy(),
    redraw: () => this.drawBoard(),
  });
  private readonly legend = new OddsLegend();
  private odds?: PercentOdds;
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
    this.controls = new Controls(
      this.playhead,
      this.timeline,
      () => this.toggleOdds(),
      () => this.toggleTimes(),
    );
    this.controls.showTimes(false);
    this.pace = new Pace(review);
    this.trail = new Trail(review.size, review.pointer);

    const actions = element(
      'div',
      { class: 'row' },
      button(
        'primary',
        () => send({ type: 'practise', moves: this.playhead.moves }),
        reviewText.tryFromHere(),
      ),
      button('secondary', () => send({ type: 'practise', moves: 0 }), reviewText.replayBoard()),
    );
    const summary = element(
      'p',
      { class: 'summary' },
      summarizeMoves(review.moves),
      ' ',
      ...legendOf(review),
    );
    const card = element(
      'div',
      { class: 'card measures' },
      this.figures,
      actions,
      summary,
      element('details', {}, element('summary', {}, measuresText.more()), this.moreFigures),
    );
    const messages = element(
      'div',
      { class: 'messages' },
      this.controls.element,
      element('p', { class: 'comment argument' }, this.comment, ' ', this.why.button),
      this.why.element,
      this.legend.element,
      this.pace.element,
      card,
    );
    const page = element('main', { class: 'board-page' });
    this.frame = new Frame(this.board, {
      page,
      messages,
      measureRest: () => header.offsetHeight,
      roomForMessages: () => ROOM_FOR_CONTROLS,
      // The time map is drawn on the board, so the board keeps its size and the figures make way for the chart.
      measureMessages: () => messages.scrollHeight - (this.timeMap ? card.offsetHeight : 0),
      onLayout: () => {
        this.trail.turn(this.board.grid.isTurned);
        this.drawComment();
        this.why.draw(this.board.grid);
        this.why.scrollIntoView();
      },
    });
    this.frame.overlay(this.trail.element);
    page.append(header, this.frame.element, messages, liveRegion);
    document.body.replaceChildren(page);

    this.frame.fixSquareSize(preferences.squareSize);
    this.frame.fit(review.size);
    this.listen(preferences);
    this.playhead.toMove(recall().moves ?? review.shownMoves ?? Infinity);
    remember({ gameId: review.gameId });
  }

  toggleOdds(): void {
    this.showsOdds = !this.showsOdds;
    this.controls.draw(this.showsOdds);
    this.askForOdds();
  }

  receiveOdds(moves: number, odds: PercentOdds | undefined): void {
    this.awaitsOdds = false;
    if (!odds) this.showsOdds = false;
    if (this.showsOdds && moves === this.playhead.moves) this.drawOdds(odds);
    else this.askForOdds();
    this.controls.draw(this.showsOdds);
  }

  receiveVerdict(moves: number, verdict: Verdict | undefined): void {
    if (moves === this.playhead.moves) this.why.show(verdict);
  }

  private toggleTimes(): void {
    this.timeMap = this.timeMap ? undefined : timeMapOf(this.review);
    this.pace.element.hidden = !this.timeMap;
    this.controls.showTimes(this.timeMap !== undefined);
    if (this.timeMap) void askHost({ type: 'bestPace' }).then((best) => this.pace.show(best as never));
    this.drawBoard();
  }

  private drawFigures(): void {
    const { measures, clicks } = measuresAt(this.review, this.playhead.moves, this.playhead.timeMs);
    this.figures.replaceChildren(figureList([...figuresOf(measures), ...clickFigures(clicks)]));
    this.moreFigures.replaceChildren(figureList(moreFiguresOf(measures)));
  }

  private askWhy(): void {
    const { move, playhead } = this;
    if (!move || !hasReason(move.grade)) return;
    if (playhead.isPlaying) playhead.toggle();
    const request = { type: 'verdict', moves: playhead.moves };
    void askHost(request).then((verdict) => this.receiveVerdict(request.moves, verdict as never));
  }

  private listen({ keys }: Preferences): void {
    this.why.card.keys = keys;
    const { slider } = this.timeline;
    const cursor = new Cursor(this.board);
    cursor.place(cursor.destination('firstSquare') ?? 0);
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
    listenToKeys(
      document.body,
      () => keys,
      (action) => {
        if (action === 'hint') this.why.advance();
        else if (action === 'zoomReset') this.frame.resetZoom();
        else if (action === 'zoomIn' || action === 'zoomOut') this.frame.zoomBy(action === 'zoomIn' ? 1 : -1);
        return action === 'hint' || action.startsWith('zoom');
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
    const { moves, timeMs, isPlaying } = this.playhead;
    const { move } = this;
    this.timeline.draw();
    this.controls.draw(this.showsOdds);
    this.trail.draw(timeMs);
    this.pace.draw(timeMs);
    this.drawFigures();
    this.comment.ariaLive = isPlaying ? 'off' : 'polite';
    if (!isPlaying && moves !== recall().moves) {
      remember({ moves });
      send({ type: 'stoppedAt', moves });
    }
    if (moves === this.drawnMoves) return;
    this.drawnMoves = moves;
    this.why.close();
    this.drawBoard();
    this.drawComment();
    if (move) this.board.scrollTo(move.square);
    this.askForOdds();
  }

  /** The last move that has been played. */
  private get move(): GradedMove | undefined {
    return this.playhead.moves > 0 ? this.review.moves[this.playhead.moves - 1] : undefined;
  }

  private drawBoard(): void {
    const { move, odds } = this;
    const squares = this.playhead.squares.slice();
    const reason = this.why.picture;
    this.board.draw(
      reason ?? { squares, odds, drawing: move ? withMove(move.square, this.timeMap) : this.timeMap },
    );
    this.legend.show(this.review.size, squares, reason ? undefined : odds);
    this.why.draw(this.board.grid);
    this.why.button.hidden = !move || !hasReason(move.grade);
  }

  private drawComment(): void {
    const { move } = this;
    const title = element('b', {}, reviewText.moveTitle(this.playhead.moves, this.review.moves.length));
    this.comment.replaceChildren(title, ' ', ...withSigns(move ? describeMove(this.board.grid, move) : ''));
  }

  /** One question is under way at a time, so scrubbing never builds a queue. */
  private askForOdds(): void {
    if (!this.showsOdds) this.drawOdds(undefined);
    if (!this.showsOdds || this.awaitsOdds) return;
    this.awaitsOdds = true;
    const request = { type: 'odds', moves: this.playhead.moves };
    void askHost(request).then((odds) => this.receiveOdds(request.moves, odds as never));
  }

  private drawOdds(odds: PercentOdds | undefined): void {
    this.odds = odds;
    this.drawBoard();
  }
}
