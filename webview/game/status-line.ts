import closeIcon from '@vscode/codicons/src/icons/close.svg';
import failedIcon from '@vscode/codicons/src/icons/error.svg';
import passedIcon from '@vscode/codicons/src/icons/pass.svg';
import type { EndedTask } from '../../src/protocol/game-page';
import type { Snapshot } from '../../src/protocol/snapshot';
import { dailyText } from '../../src/text/daily';
import { describeEndedTask, gameText } from '../../src/text/game';
import { describeFreeGuess } from '../../src/text/modes';
import { button, element, icon, toolButton } from '../shared/dom';
import type { Controls } from './outbox';

/** One quiet line under the board. Its room is always kept, so nothing moves when it speaks. */
export class StatusLine {
  readonly element = element('div', { class: 'status-line' });
  private task?: EndedTask;
  private invitation?: 'first' | 'after-leaving';
  private offersCourse = false;
  private freeGuess: Snapshot['help']['freeGuess'];
  private day?: string;

  constructor(
    private readonly controls: Controls,
    private readonly focusBoard: () => void,
    private readonly showCalendar: () => void,
  ) {}

  /** `hasLeftGame` says that a game under way has just made room for this one. */
  show({ status, help, mode, pause }: Snapshot, hasLeftGame: boolean | undefined): void {
    const wordsOf = (): string => [this.invitation, this.freeGuess, this.day].join();
    const before = wordsOf();
    if (status !== 'ready' || help.slowJob) this.invitation = undefined;
    else if (hasLeftGame !== undefined || !this.invitation)
      this.invitation = hasLeftGame ? 'after-leaving' : 'first';
    this.freeGuess = pause ? undefined : help.freeGuess;
    this.day = mode.daily;
    this.offersCourse &&= this.invitation === 'first';
    if (hasLeftGame && this.task) this.showTask(undefined);
    else if (wordsOf() !== before && !this.task) this.draw();
  }

  /** The offer stands until the first move. */
  offerCourse(): void {
    this.offersCourse = true;
    this.draw();
  }

  showTask(task: EndedTask | undefined): void {
    this.task = task;
    this.draw();
  }

  private draw(): void {
    this.element.replaceChildren(...(this.task ? this.taskParts(this.task) : this.gameParts()));
  }

  private gameParts(): HTMLElement[] {
    if (this.freeGuess) return [element('span', {}, describeFreeGuess(this.freeGuess))];
    if (this.day) {
      const calendar = button('link', this.showCalendar, dailyText.calendar());
      return [element('span', { class: 'muted' }, dailyText.about(this.day)), calendar];
    }
    if (!this.invitation) return [];
    if (this.invitation === 'first') {
      const offer = button('link', () => this.controls.request('learn'), gameText.offerCourse());
      return [
        element('span', { class: 'muted' }, gameText.invitation()),
        ...(this.offersCourse ? [offer] : []),
      ];
    }
    return [
      element('span', { class: 'muted' }, gameText.lastGameKept()),
      button('link', () => this.controls.request('resumePrevious'), gameText.goBack()),
    ];
  }

  private taskParts(task: EndedTask): HTMLElement[] {
    const sign = icon(task.outcome === 'failed' ? failedIcon : passedIcon);
    sign.classList.add(task.outcome);
    const goThere = (): void => {
      this.showTask(undefined);
      this.controls.request('goToTask');
    };
    const dismiss = (): void => {
      this.showTask(undefined);
      this.focusBoard();
    };
    return [
      sign,
      element('span', {}, describeEndedTask(task)),
      button('link', goThere, gameText.goToTask()),
      toolButton(gameText.dismiss(), closeIcon, dismiss),
    ];
  }
}
