import { Board } from '../../src/engine/board';
import { layMines } from '../../src/engine/layout';
import { seededRandom } from '../../src/engine/random';
import { TECHNIQUES } from '../../src/engine/techniques';
import { generateDrill } from '../../src/solver';
import { findHint } from '../../src/solver/proofs/hint';
import { cardsOf } from '../../src/text/hints';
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
      found.push({
        time,
        steps: hint.finding?.steps ?? [],
        cards: cardsOf(size, hint),
        technique: hint.finding?.technique,
      });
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
  // Few hints need more than two numbers, so the arguments are counted over ten times as many as are timed.
  const found = hints(size, 50_000);
  const times = found.slice(0, 5000).map(({ time }) => time);
  const slowest = Math.max(...times);
  report(
    `5,000 hints on ${name}, median / slowest`,
    `${ms(median(times))} / ${ms(slowest)}`,
    target && ms(target),
    slowest < target,
  );
  const wordsOf = (hint) => hint.cards.map((card) => card.split(' ').length);
  const isDeep = ({ technique }) => technique === 'chain' || technique === 'counting';
  const isSingle = ({ technique }) => technique?.startsWith('all-');
  const single = Math.max(...found.filter(isSingle).flatMap(wordsOf));
  const pairs = median(
    found.filter((hint) => hint.technique && !isSingle(hint) && !isDeep(hint)).flatMap(wordsOf),
  );
  const most = Math.max(...found.flatMap(wordsOf));
  report(
    '  words: most for one number, median for two, most on a card',
    `${single}, ${pairs}, ${most}`,
    '20, 35, 50',
    single <= 20 && pairs <= 35 && most <= 50,
  );
  const deep = found.filter(isDeep);
  const direct = deep.filter(({ steps }) =>
    steps.every(({ kind }) => kind !== 'suppose' && kind !== 'exhaustive'),
  );
  report(
    '  direct arguments where two numbers prove nothing',
    `${direct.length} of ${deep.length}`,
    target && '80%',
    direct.length >= 0.8 * deep.length,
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
