import { Board } from '../../src/engine/board';
import { layMines } from '../../src/engine/layout';
import { seededRandom } from '../../src/engine/random';
import { TECHNIQUES } from '../../src/engine/techniques';
import { generateDrill } from '../../src/solver';
import { findHint } from '../../src/solver/proofs/hint';
import { EXPERT } from '../support/games';
import { median, ms, quantile, report, timed } from './report';

/** Follows hints through classic games. A guess that would lose opens a safe square instead, so endgames are reached. */
function hints(size, count) {
  const found = [];
  for (let seed = 1; found.length < count; seed++) {
    const layout = layMines(size, 0, 'opening', seededRandom(seed));
    const board = new Board(size);
    board.lay(layout);
    board.play({ kind: 'open', square: 0 });
    for (let near = 0; board.status === 'playing' && found.length < count;) {
      let hint;
      const time = timed(() => (hint = findHint(size, board.squares, near)));
      found.push({ time, steps: hint.finding?.steps ?? [] });
      const lucky = () => board.squares.findIndex((state, square) => state === 9 && !layout.mineAt[square]);
      const { safe, mines } = hint.finding ?? {
        safe: [layout.mineAt[hint.square] ? lucky() : hint.square],
        mines: [],
      };
      for (const square of mines) board.play({ kind: 'flag', square });
      for (const square of safe) board.play({ kind: 'open', square });
      near = hint.square;
    }
  }
  return found;
}

for (const [name, size, target] of [
  ['Expert', EXPERT, 100],
  ['12×12, 50 mines', { rows: 12, columns: 12, mines: 50 }, undefined],
] as const) {
  const found = hints(size, 5000);
  const times = found.map(({ time }) => time);
  const slowest = Math.max(...times);
  report(
    `5,000 hints on ${name}, median / slowest`,
    `${ms(median(times))} / ${ms(slowest)}`,
    target && ms(target),
    slowest < target,
  );
  const unargued = found.filter(({ steps }) => steps.some(({ kind }) => kind === 'exhaustive'));
  report(
    '  longest argument; hints without one',
    `${Math.max(...found.map(({ steps }) => steps.length))} steps; ${unargued.length}`,
  );
}

for (const technique of TECHNIQUES) {
  const times = Array.from({ length: 300 }, (_, seed) => timed(() => generateDrill(technique, seed)));
  const p95 = quantile(times, 0.95);
  report(`A drill of ${technique}, median / p95`, `${ms(median(times))} / ${ms(p95)}`, ms(50), p95 <= 50);
}
