import { LOGIC_LEVELS } from '../../src/engine/mode';
import { generatePuzzle } from '../../src/solver';
import { median, ms, quantile, report, timed } from './report';

for (const level of LOGIC_LEVELS) {
  const times = Array.from({ length: 100 }, (_, seed) => timed(() => generatePuzzle(level, seed)));
  const [p95, limit] = [quantile(times, 0.95), level === 'fiendish' ? 2000 : 1000];
  report(`100 ${level} puzzles, median / p95`, `${ms(median(times))} / ${ms(p95)}`, ms(limit), p95 <= limit);
}
