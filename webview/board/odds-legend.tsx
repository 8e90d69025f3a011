import type { VNode } from 'preact';
import type { Grid } from '../../src/engine/grid';
import type { PercentOdds } from '../../src/engine/percent';
import { boardText } from '../../src/text/board';
import { interiorPercent } from './square-look';

function entry(look: string, sample: string, words: string): VNode {
  return (
    <span>
      <span class={`sample ${look}`}>{sample}</span> {words}{' '}
    </span>
  );
}

/** Says what the figures on the board mean, and gives the interior's one figure. */
export function OddsLegend({
  grid,
  squares,
  odds,
}: {
  grid: Grid;
  squares: Uint8Array;
  odds: PercentOdds;
}): VNode {
  const interior = interiorPercent(grid, squares, odds);
  return (
    <div class="odds-legend">
      <span class="muted">{boardText.legendTitle()} </span>
      {entry('safe', '0', boardText.legendSafe())}
      {entry('mine', '100', boardText.legendMine())}
      {interior !== undefined && entry('interior', '', boardText.legendInterior(interior))}
      {!odds.exact && <p class="muted">{boardText.estimated()}</p>}
    </div>
  );
}
