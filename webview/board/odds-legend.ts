import type { Grid } from '../../src/engine/grid';
import type { PercentOdds } from '../../src/engine/percent';
import { boardText } from '../../src/text/board';
import { element } from '../shared/dom';
import { interiorPercent } from './square-look';

/** Says what the figures on the board mean, and gives the interior's one figure. */
export class OddsLegend {
  readonly element = element('div', { class: 'odds-legend', hidden: '' });
  private shownKey?: string;

  show(grid: Grid, squares: Uint8Array, odds: PercentOdds | undefined): void {
    const interior = odds && interiorPercent(grid, squares, odds);
    const key = odds && `${interior ?? ''} ${String(odds.exact)}`;
    if (key === this.shownKey) return;
    this.shownKey = key;
    this.element.hidden = !odds;
    this.element.replaceChildren();
    if (!odds) return;
    const entry = (style: string, sample: string, words: string): HTMLElement =>
      element('span', {}, element('span', { class: `sample ${style}` }, sample), ` ${words} `);
    this.element.append(
      element('span', { class: 'muted' }, `${boardText.legendTitle()} `),
      entry('safe', '0', boardText.legendSafe()),
      entry('mine', '100', boardText.legendMine()),
      ...(interior === undefined ? [] : [entry('interior', '', boardText.legendInterior(interior))]),
      ...(!odds.exact ? [element('p', { class: 'muted' }, boardText.estimated())] : []),
    );
  }
}
