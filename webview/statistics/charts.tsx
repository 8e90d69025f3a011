import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Statistics } from '../../src/records/statistics';
import { languageTag } from '../../src/text/language';
import { chartText } from '../../src/text/statistics';
import { formatClock } from '../../src/text/units';
import { themeColour, watchTheme } from '../page/theme';

const DAY_SECONDS = 86_400;
const ROUND_COUNTS = [1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 45];
const ROUND_SECONDS = [1, 60, 3600].flatMap((unit) => ROUND_COUNTS.map((count) => count * unit));
const MOST_TIME_TICKS = 7;

type Wins = Statistics['times'];

function dateLabels(_: uPlot, ticks: number[], _axis: number, _space: number, step: number): string[] {
  const parts: Intl.DateTimeFormatOptions =
    step < 28 * DAY_SECONDS
      ? { month: 'short', day: 'numeric', hour: step < DAY_SECONDS ? 'numeric' : undefined }
      : { month: 'short', year: 'numeric' };
  return ticks.map((tick) => new Date(1000 * tick).toLocaleString(languageTag(), parts));
}

function timeTicks(_: uPlot, _axis: number, least: number, most: number): number[] {
  const ticks = ROUND_SECONDS.filter((tick) => Number.isInteger(tick) && tick >= least && tick <= most);
  return ticks.filter((_, index) => index % Math.ceil(ticks.length / MOST_TIME_TICKS) === 0);
}

/** A dot for each win, and a line for the best so far. The times' scale is logarithmic, or one slow win would flatten all. */
function plotOf({ dates, timesMs }: Wins, holder: HTMLElement): uPlot {
  const order = [...dates.keys()].sort((a, b) => dates[a] - dates[b]);
  const heightOf = (ms: number): number => Math.max(0.1, ms / 1000);
  let bestMs = Infinity;
  const bests = order.map((index) => heightOf((bestMs = Math.min(bestMs, timesMs[index]))));
  const [blue, font] = [themeColour('minesweeper.number1'), `11px ${getComputedStyle(holder).fontFamily}`];
  const axis = {
    stroke: themeColour('editor.foreground'),
    font,
    grid: { stroke: '#8883', width: 1 },
    ticks: { show: false },
  };
  const [first, last] = [order[0], order[order.length - 1]].map((index) => dates[index] / 1000);
  const margin = Math.max(DAY_SECONDS / 4, (last - first) / 40);
  holder.ariaLabel = chartText.describe(timesMs, bestMs);
  return new uPlot(
    {
      width: holder.clientWidth,
      height: holder.clientHeight,
      padding: [10, 32, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { range: () => [first - margin, last + margin] },
        // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- `Distr.Logarithmic` is only a type.
        y: { distr: 3, range: (_, least, most) => [least / 1.3, most * 1.3] },
      },
      axes: [
        { ...axis, size: 28, space: 90, values: dateLabels },
        {
          ...axis,
          size: 44,
          splits: timeTicks,
          filter: (_, ticks) => ticks,
          values: (_, ticks) => ticks.map((tick) => formatClock(1000 * tick)),
        },
      ],
      series: [
        {},
        {
          paths: () => null,
          points: {
            show: true,
            size: order.length > 200 ? 4 : 7,
            width: 0,
            fill: order.length > 200 ? `color-mix(in srgb, ${blue} 55%, transparent)` : blue,
          },
        },
        {
          stroke: themeColour('minesweeper.safe'),
          width: 2,
          points: { show: false },
          paths: uPlot.paths.stepped?.({ align: 1 }),
        },
      ],
    },
    [
      [...order.map((index) => dates[index] / 1000), last + margin],
      [...order.map((index) => heightOf(timesMs[index])), null],
      [...bests, heightOf(bestMs)],
    ],
    holder,
  );
}

/** Keeps a plot in `holder`, at its width and in the theme's colours. Returns the way to remove it. */
function showPlot(holder: HTMLElement, wins: Wins): () => void {
  let plot: uPlot | undefined;
  const stopWatching = watchTheme(() => {
    plot?.destroy();
    plot = plotOf(wins, holder);
  });
  const resizing = new ResizeObserver(() =>
    plot?.setSize({ width: holder.clientWidth, height: holder.clientHeight }),
  );
  resizing.observe(holder);
  return () => {
    stopWatching();
    resizing.disconnect();
    plot?.destroy();
  };
}

/** The chart takes longer than all the rest of the page, so it is drawn after the figures have been painted. */
export function Chart({ wins }: { wins: Wins }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => (holder.current ? showPlot(holder.current, wins) : undefined), [wins]);
  return (
    <div>
      <div ref={holder} role="img" aria-label={chartText.note()} class="chart" />
      <small class="muted">{chartText.note()}</small>
    </div>
  );
}
