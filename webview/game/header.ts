import chevronIcon from '@vscode/codicons/src/icons/chevron-down.svg';
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import restartIcon from '@vscode/codicons/src/icons/debug-restart.svg';
import flagIcon from '@vscode/codicons/src/icons/flag.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import oddsIcon from '@vscode/codicons/src/icons/percentage.svg';
import noGuessIcon from '@vscode/codicons/src/icons/verified.svg';
import keyboardIcon from '@vscode/codicons/src/icons/record-keys.svg';
import watchIcon from '@vscode/codicons/src/icons/watch.svg';
import type { GameSetup } from '../../src/protocol/game-page';
import type { Snapshot } from '../../src/protocol/snapshot';
import { boardText } from '../../src/text/board';
import { gameText } from '../../src/text/game';
import { keysText } from '../../src/text/keys';
import { describeBbbv, labelName, modeName, NO_FIGURE } from '../../src/text/records';
import { formatClock, levelName } from '../../src/text/units';
import { MINE_ICON } from '../board/artwork';
import { button, element, icon, setPressed, setText, toolButton } from '../shared/dom';
import { recall, remember } from '../shared/host';
import type { Controls } from './outbox';

export class Header {
  readonly element: HTMLElement;
  private bbbv?: number;
  private readonly practice = element('span', { class: 'badge', hidden: '' }, labelName('practice'));
  private readonly level = element('span', { class: 'level' });
  private readonly counter = element('span');
  private readonly clock = element('span');
  private readonly difficulty: HTMLButtonElement;
  private readonly noGuess: HTMLButtonElement;
  private readonly hint: HTMLButtonElement;
  private readonly odds: HTMLButtonElement;
  private readonly pause: HTMLButtonElement;
  private readonly touchMode = toolButton(gameText.tapToFlag(), flagIcon, () =>
    this.setTapFlags(!this.tapFlags),
  );

  constructor(controls: Controls, showKeys: () => void) {
    this.difficulty = button(
      'tool difficulty',
      () => controls.request('chooseDifficulty'),
      this.level,
      icon(chevronIcon),
    );
    this.noGuess = toolButton(gameText.noGuessBoards(), noGuessIcon, () => controls.request('toggleNoGuess'));
    this.noGuess.append(element('span', { class: 'wide-only' }, modeName(true)));
    this.hint = toolButton(gameText.hint(), hintIcon, () => controls.perform('hint'));
    this.odds = toolButton(boardText.odds(), oddsIcon, () => controls.perform('toggleOdds'));
    this.pause = toolButton(gameText.pause(), pauseIcon, () => controls.perform('togglePause'));
    this.touchMode.ariaPressed = String(recall().tapFlags ?? false);
    this.touchMode.hidden = navigator.maxTouchPoints === 0;

    const keys = toolButton(keysText.title(), keyboardIcon, showKeys);
    this.element = element(
      'header',
      {},
      element('div', { class: 'mode' }, this.difficulty, this.noGuess, this.practice),
      element(
        'div',
        { class: 'gauges' },
        gauge(gameText.minesLeft(), MINE_ICON, this.counter),
        toolButton(gameText.newGame(), restartIcon, () => controls.request('newGame')),
        gauge(gameText.time(), watchIcon, this.clock),
      ),
      element('div', { class: 'tools' }, this.touchMode, this.hint, this.odds, this.pause, keys),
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

  setUp({ canChooseLevel, bbbv }: GameSetup): void {
    this.bbbv = bbbv;
    this.difficulty.disabled = this.noGuess.hidden = !canChooseLevel;
    this.difficulty.title = canChooseLevel ? gameText.chooseDifficulty() : '';
  }

  show(game: Snapshot): void {
    const isAnalysis = game.status === 'analysis';
    const detail = isAnalysis ? gameText.analysis() : this.bbbv && describeBbbv(this.bbbv);
    setText(this.level, detail ? `${levelName(game.size)} · ${detail}` : levelName(game.size));
    setText(this.counter, String(game.minesLeft));
    setText(this.clock, isAnalysis ? NO_FIGURE : formatClock(game.elapsedMs));
    this.practice.toggleAttribute('hidden', !game.labels.includes('practice'));
    this.pause.toggleAttribute('disabled', !game.can.pause);
    for (const tool of [this.hint, this.odds]) tool.toggleAttribute('disabled', !game.can.askForHelp);
    setPressed(this.noGuess, game.noGuess);
    setPressed(this.pause, game.pause === 'player');
    setPressed(this.odds, game.help.showsOdds && !game.result);
  }

  showClock(elapsedMs: number): void {
    setText(this.clock, formatClock(elapsedMs));
  }

  private setTapFlags(tapFlags: boolean): void {
    this.touchMode.ariaPressed = String(tapFlags);
    remember({ tapFlags });
  }
}

function gauge(name: string, markup: string, value: HTMLElement): HTMLElement {
  return element(
    'span',
    { class: 'gauge', role: 'group', 'aria-label': name, title: name },
    icon(markup),
    value,
  );
}
