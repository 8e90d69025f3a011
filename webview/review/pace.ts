import type { Progress } from '../../src/engine/progress';
import type { Review } from '../../src/protocol/review-page';
import { paceText } from '../../src/text/review';
import { formatSeconds } from '../../src/text/units';
import { element, shape } from '../shared/dom';
import { wastedMoves } from './time-map';

/** Solved 3BV over time, against the player's best game on the level. */
export class Pace {
  readonly element = element('div', { class: 'card pace', hidden: '' });
  private readonly playhead = shape('path', 'playhead');
  private lengthMs = 1;

  constructor(private readonly review: Review) {
    this.show(undefined);
  }

  show(best: Progress[] | undefined): void {
    const { progress, measures, moves } = this.review;
    const bestEnd = best?.at(-1);
    this.lengthMs = Math.max(1, measures.timeMs, bestEnd?.timeMs ?? 0);
    const most = Math.max(1, measures.bbbv, bestEnd?.solvedBbbv ?? 0);
    const line = (style: string, path: string): SVGElement => {
      const node = shape('path', style);
      node.setAttribute('d', path);
      return node;
    };
    const curve = (steps: Progress[]): string =>
      `M0 1${steps.map(({ timeMs, solvedBbbv }) => `H${timeMs / this.lengthMs}V${1 - solvedBbbv / most}`).join('')}`;
    const wasted = wastedMoves(this.review);
    const chart = shape('svg', 'chart');
    chart.setAttribute('viewBox', '0 0 1 1');
    chart.setAttribute('preserveAspectRatio', 'none');
    chart.setAttribute('role', 'img');
    chart.ariaLabel = paceText.describe(measures, bestEnd);
    chart.append(
      ...(best ? [line('best', curve(best))] : []),
      line('own', curve(progress)),
      line('wasted', wasted.map((index) => `M${moves[index].timeMs / this.lengthMs} 1v-.08`).join('')),
      this.playhead,
    );
    const key = (style: string, words: string): HTMLElement =>
      element('span', { class: `key ${style}` }, words);
    const keys = [
      key('own', paceText.own(most, formatSeconds(this.lengthMs))),
      ...(bestEnd ? [key('best', paceText.best(bestEnd.timeMs))] : []),
      key('wasted', paceText.wasted(wasted.length)),
      key('heat', paceText.map()),
    ];
    this.element.replaceChildren(chart, element('div', { class: 'row muted' }, ...keys));
  }

  draw(timeMs: number): void {
    this.playhead.setAttribute('d', `M${timeMs / this.lengthMs} 0V1`);
  }
}
