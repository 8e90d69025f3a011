export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => quantile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const ms = (value) => `${Number(value.toPrecision(3))} ms`;

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** A benchmark reports a miss and goes on: timings vary too much to fail a run. */
export function report(name, figure, target?, met?) {
  const verdict = target ? `${met ? 'met' : 'MISSED'}: ${target}` : '';
  console.log(`${name.padEnd(52)} ${String(figure).padEnd(34)} ${verdict}`.trimEnd());
}
