import chevronIcon from '@vscode/codicons/src/icons/chevron-down.svg';
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import restartIcon from '@vscode/codicons/src/icons/debug-restart.svg';
import flagIcon from '@vscode/codicons/src/icons/flag.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import oddsIcon from '@vscode/codicons/src/icons/percentage.svg';
import noGuessIcon from '@vscode/codicons/src/icons/verified.svg';
import keyboardIcon from '@vscode/codicons/src/icons/record-keys.svg';
import watchIcon from '@vscode/codicons/src/icons/watch.svg';
import type { GameRequest, Snapshot } from '../../src/protocol';
import { MINE_ICON } from '../board/artwork';
import { button, element, icon, setPressed, setText, toolButton } from '../shared/dom';
import { recall, remember, runCommand } from '../shared/host';

interface HeaderActions {
  request(request: GameRequest): void;
  showKeys(): void;
}

export class Header {
  readonly element: HTMLElement;
  private caption?: string;
  private readonly level = element('span', { class: 'level' });
  private readonly counter = element('span');
  private readonly clock = element('span');
  private readonly difficulty: HTMLButtonElement;
  private readonly noGuess: HTMLButtonElement;
  private readonly hint: HTMLButtonElement;
  private readonly odds: HTMLButtonElement;
  private readonly pause: HTMLButtonElement;
  private readonly touchMode = toolButton('Tap to flag', flagIcon, () => this.setTapFlags(!this.tapFlags));

  constructor(actions: HeaderActions) {
    const tool = (label: string, markup: string, request: GameRequest): HTMLButtonElement =>
      toolButton(label, markup, () => actions.request(request));
    this.difficulty = button(
      'tool difficulty',
      () => runCommand('chooseDifficulty'),
      this.level,
      icon(chevronIcon),
    );
    this.noGuess = tool('No-guess boards', noGuessIcon, 'toggleNoGuess');
    this.noGuess.append(element('span', { class: 'wide-only' }, 'No-guess'));
    this.hint = tool('Hint', hintIcon, 'hint');
    this.odds = tool('Probabilities', oddsIcon, 'toggleOdds');
    this.pause = tool('Pause', pauseIcon, 'togglePause');
    this.touchMode.ariaPressed = String(recall().tapFlags ?? false);
    this.touchMode.hidden = navigator.maxTouchPoints === 0;

    const keys = toolButton('Keys', keyboardIcon, () => actions.showKeys());
    this.element = element(
      'header',
      {},
      element('div', { class: 'mode' }, this.difficulty, this.noGuess),
      element(
        'div',
        { class: 'gauges' },
        gauge('Mines left', MINE_ICON, this.counter),
        tool('New Game', restartIcon, 'newGame'),
        gauge('Time', watchIcon, this.clock),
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

  /** A file's board has a caption in place of a level to choose. */
  setCaption(caption: string | undefined): void {
    this.caption = caption;
    this.difficulty.disabled = this.noGuess.hidden = caption !== undefined;
    this.difficulty.title = caption ?? 'Choose Difficulty';
  }

  show(game: Snapshot): void {
    setText(this.level, this.caption ?? game.level);
    setText(this.counter, String(game.minesLeft));
    this.showClock(game.status === 'analysis' ? '–' : game.clock);
    this.pause.toggleAttribute('disabled', game.status !== 'playing');
    for (const tool of [this.hint, this.odds])
      tool.toggleAttribute('disabled', game.result !== undefined || game.pause === 'player');
    setPressed(this.noGuess, game.noGuess);
    setPressed(this.pause, game.pause === 'player');
    setPressed(this.odds, game.help.showsOdds && !game.result);
  }

  showClock(clock: string): void {
    setText(this.clock, clock);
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
