import chevronIcon from '@vscode/codicons/src/icons/chevron-down.svg';
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import menuIcon from '@vscode/codicons/src/icons/ellipsis.svg';
import flagIcon from '@vscode/codicons/src/icons/flag.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import oddsIcon from '@vscode/codicons/src/icons/percentage.svg';
import watchIcon from '@vscode/codicons/src/icons/watch.svg';
import { bbbvPerSecond } from '../../src/engine/measures';
import { isClassic } from '../../src/engine/mode';
import type { GameSetup } from '../../src/protocol/game-page';
import type { Snapshot } from '../../src/protocol/snapshot';
import type { KeyAction } from '../../src/settings/keys';
import { boardText } from '../../src/text/board';
import { gameText } from '../../src/text/game';
import { keysText } from '../../src/text/keys';
import { modeName } from '../../src/text/modes';
import { describeBbbv, labelName, measuresText, NO_FIGURE } from '../../src/text/records';
import { formatClock, levelName } from '../../src/text/units';
import { MINE_ICON } from '../board/artwork';
import { keysFor } from '../board/keys';
import { button, element, icon, setPressed, setText, toolButton } from '../shared/dom';
import { recall, remember } from '../shared/host';
import { face, type Mood } from './face';
import { menuButton } from './menu';
import type { Controls } from './outbox';

/** The list of levels can open under the pointer, so it waits for the second click of a double click to pass. */
const SECOND_CLICK_MS = 300;

function gauge(name: string, markup: string, value: HTMLElement): HTMLElement {
  return element(
    'span',
    { class: 'gauge', role: 'group', 'aria-label': name, title: name },
    icon(markup),
    value,
  );
}

export class Header {
  readonly element: HTMLElement;
  /** Set while the speed is to be shown. */
  solvedBbbv?: number;
  private readonly speed = element('span', { class: 'speed muted', hidden: '' });
  private setup?: GameSetup;
  private mood: Mood = 'playing';
  private showsClock = true;
  private readonly practice = element('span', { class: 'badge', hidden: '' }, labelName('practice'));
  private readonly level = element('span');
  private readonly counter = element('span');
  private readonly clock = element('span');
  private readonly difficulty: HTMLButtonElement;
  /** By the action of the key that does the same. */
  private readonly tools: Record<'newGame' | 'hint' | 'probabilities' | 'pause', HTMLButtonElement>;
  private readonly touchMode: HTMLButtonElement;

  constructor(controls: Controls, focusBoard: () => void) {
    this.difficulty = button(
      'tool difficulty',
      ({ detail: clickCount }) => {
        if (clickCount <= 1)
          setTimeout(() => controls.request('chooseDifficulty'), clickCount * SECOND_CLICK_MS);
      },
      this.level,
      icon(chevronIcon),
    );
    const { newGame, hint, probabilities, pause } = (this.tools = {
      newGame: toolButton(gameText.newGame(), face(this.mood), () => controls.request('newGame')),
      hint: toolButton(gameText.hint(), hintIcon, () => controls.perform('hint')),
      probabilities: toolButton(boardText.odds(), oddsIcon, () => controls.perform('toggleOdds')),
      pause: toolButton(gameText.pause(), pauseIcon, () => controls.perform('togglePause')),
    });
    this.touchMode = toolButton(gameText.tapToFlag(), flagIcon, () => {
      setPressed(this.touchMode, !this.tapFlags);
      remember({ tapFlags: this.tapFlags });
      focusBoard();
    });
    setPressed(this.touchMode, recall().tapFlags ?? false);
    this.touchMode.hidden = navigator.maxTouchPoints === 0;

    this.element = element(
      'header',
      {},
      element('div', { class: 'mode' }, this.difficulty, this.practice, this.speed),
      element(
        'div',
        { class: 'gauges' },
        gauge(gameText.minesLeft(), MINE_ICON, this.counter),
        newGame,
        gauge(gameText.time(), watchIcon, this.clock),
      ),
      element(
        'div',
        { class: 'tools' },
        this.touchMode,
        hint,
        probabilities,
        pause,
        menuButton(gameText.menu(), menuIcon, focusBoard),
      ),
    );
  }

  /** Whether a tap flags and a long press opens. */
  get tapFlags(): boolean {
    return this.touchMode.ariaPressed === 'true';
  }

  /** Some screens report no touch points until they are touched. */
  offerTouchMode(): void {
    this.touchMode.hidden = false;
  }

  setUp(setup: GameSetup): void {
    this.setup = setup;
    this.difficulty.disabled = !setup.canChooseLevel;
    this.difficulty.title = setup.canChooseLevel ? gameText.chooseDifficulty() : '';
    for (const [action, tool] of Object.entries(this.tools))
      tool.title = keysText.tooltip(
        tool.ariaLabel ?? '',
        keysFor(action as KeyAction, setup.preferences.keys).at(0),
      );
  }

  show(game: Snapshot): void {
    const { status, can } = game;
    const { newGame, hint, probabilities, pause } = this.tools;
    const mood = status === 'won' || status === 'lost' ? status : 'playing';
    if (mood !== this.mood) newGame.replaceChildren(icon(face((this.mood = mood))));
    this.showsClock =
      status !== 'analysis' && (game.result !== undefined || !this.setup?.preferences.hideClock);
    this.showClock(game.elapsedMs);
    setText(this.level, [levelName(game.size), this.detailOf(game)].filter(Boolean).join(' · '));
    setText(this.counter, String(game.minesLeft));
    this.practice.toggleAttribute('hidden', !game.labels.includes('practice'));
    pause.toggleAttribute('disabled', !can.pause);
    for (const tool of [hint, probabilities]) tool.toggleAttribute('disabled', !can.askForHelp);
    setPressed(pause, game.pause === 'player');
    setPressed(probabilities, game.help.showsOdds && !game.result);
  }

  /** Takes two rows if one would cut anything off. Returns the height. */
  fit(): number {
    const { classList } = this.element;
    classList.remove('stacked');
    classList.toggle('stacked', this.element.scrollWidth > this.element.clientWidth);
    return this.element.offsetHeight;
  }

  showClock(elapsedMs: number): void {
    setText(this.clock, this.showsClock ? formatClock(elapsedMs) : NO_FIGURE);
    const { solvedBbbv } = this;
    this.speed.toggleAttribute('hidden', solvedBbbv === undefined);
    if (solvedBbbv !== undefined)
      setText(this.speed, measuresText.speed(bbbvPerSecond({ solvedBbbv, timeMs: elapsedMs })));
  }

  private detailOf({ status, mode }: Snapshot): string | undefined {
    if (status === 'analysis') return gameText.analysis();
    if (this.setup?.bbbv !== undefined) return describeBbbv(this.setup.bbbv);
    return this.setup?.canChooseLevel || !isClassic(mode) ? modeName(mode) : undefined;
  }
}
