import type { ShownGrid } from '../../src/engine/orientation';
import type { Verdict } from '../../src/solver/grades/verdict';
import { describeOddsBefore } from '../../src/text/grades';
import { hintText, speakHint } from '../../src/text/hints';
import { withPlaces } from '../../src/text/signs';
import type { BoardView } from '../board/board-view';
import { OddsLegend } from '../board/odds-legend';
import { withSigns } from '../board/signs';
import type { Picture } from '../board/square-look';
import { button, element, setText } from '../shared/dom';
import { announce } from '../shared/speech';
import { drawingOfHint, drawingOfOwed, withMove } from './drawing';
import { HintCard } from './hint-card';

export interface WhyPage {
  board: BoardView;
  /** The player wants to see why. The page answers with `show`, at once or when it has the verdict. */
  ask(): void;
  redraw(): void;
  afterButton?(): void;
  /** For the button, in place of "Show Why". */
  label?: string;
}

/** Shows the reason for a verdict, on the board as the player saw it. */
export class Why {
  readonly card = new HintCard((by) => this.press(() => this.stepBy(by)));
  readonly button = button('link', () =>
    this.press(() => (this.verdict ? this.show(undefined) : this.page.ask())),
  );
  private readonly oddsNote = element('p', { class: 'argument' });
  private readonly legend = new OddsLegend();
  readonly element = element(
    'div',
    { class: 'why', hidden: '' },
    this.card.element,
    this.oddsNote,
    this.legend.element,
  );
  private verdict?: Verdict;
  private step = 1;

  constructor(private readonly page: WhyPage) {
    window.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.verdict) this.show(undefined);
    });
  }

  /** What the board shows in place of the game, while the reason does. */
  get picture(): Picture | undefined {
    if (!this.verdict) return undefined;
    const { grade, seen, square, proof, odds } = this.verdict;
    const drawing = withMove(square, proof ? drawingOfHint(proof, this.step) : drawingOfOwed(grade));
    return { squares: seen, odds, drawing };
  }

  show(verdict: Verdict | undefined): void {
    this.verdict = verdict;
    this.step = 1;
    this.tell();
  }

  /** For when the verdict is no longer the one in question. */
  close(): void {
    this.verdict = undefined;
  }

  /** What the hint key does: it shows the reason, goes through its steps, and then puts it away. */
  advance(): void {
    if (!this.verdict) this.page.ask();
    else if (this.step < this.stepCount) this.stepBy(1);
    else this.show(undefined);
  }

  draw(grid: ShownGrid): void {
    const { verdict } = this;
    this.element.hidden = !verdict;
    setText(this.button, verdict ? hintText.hideWhy() : (this.page.label ?? hintText.showWhy()));
    this.card.show(grid, verdict?.proof, this.step);
    this.oddsNote.hidden = !verdict?.odds;
    this.oddsNote.replaceChildren(...(verdict?.odds ? withSigns(describeOddsBefore(grid, verdict)) : []));
    this.legend.show(grid, verdict?.seen ?? new Uint8Array(), verdict?.odds);
  }

  scrollIntoView(): void {
    if (!this.verdict) return;
    const { proof, square } = this.verdict;
    this.page.board.scrollTo(
      proof?.finding.steps[this.step - 1].numbers.at(0)?.clue ?? proof?.square ?? square,
    );
  }

  private get stepCount(): number {
    return this.verdict?.proof?.finding.steps.length ?? 1;
  }

  private press(action: () => void): void {
    action();
    this.page.afterButton?.();
  }

  private stepBy(by: 1 | -1): void {
    this.step = by > 0 ? (this.step % this.stepCount) + 1 : Math.max(1, this.step - 1);
    this.tell();
  }

  private tell(): void {
    const { verdict, step } = this;
    const { board } = this.page;
    this.page.redraw();
    if (!verdict) return;
    const { proof } = verdict;
    this.scrollIntoView();
    announce(
      proof ? speakHint(board.grid, proof, step) : withPlaces(describeOddsBefore(board.grid, verdict)),
    );
  }
}
