import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import type { Snapshot } from '../../src/protocol/snapshot';
import { gameText } from '../../src/text/game';
import { button, element, icon } from '../shared/dom';

/** Hides the board during a pause, and takes the click that ends it. */
export class Cover {
  readonly element: HTMLElement;
  private readonly resume: HTMLButtonElement;
  private readonly note = element('p', { class: 'muted' }, gameText.comeBack());
  private pause: Snapshot['pause'];

  constructor(resume: (byKey: boolean) => void) {
    this.resume = button('primary', ({ detail }) => resume(detail === 0), gameText.resume());
    const title = element('h2', { class: 'row' }, icon(pauseIcon), gameText.paused());
    this.element = element(
      'div',
      { class: 'cover', tabindex: '-1', hidden: '' },
      element('div', {}, title, this.note, this.resume),
    );
    this.element.addEventListener('pointerdown', (event) => {
      if (this.pause !== 'away') return;
      // A tap would be repeated as a click once the cover has gone.
      if (event.pointerType === 'touch') event.preventDefault();
      resume(false);
    });
  }

  get isUp(): boolean {
    return this.pause !== undefined;
  }

  show(pause: Snapshot['pause']): void {
    this.pause = pause;
    this.element.hidden = !pause;
    this.element.classList.toggle('away', pause === 'away');
    this.resume.hidden = pause !== 'player';
    this.note.hidden = pause !== 'away';
  }

  focus(): void {
    (this.pause === 'player' ? this.resume : this.element).focus();
  }
}
