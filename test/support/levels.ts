// A grader of logic levels that shares no rule with the dealer. It follows the definition word for word.
import { neighbours } from '../../src/engine/grid';
import { numbersOf } from '../../src/engine/layout';
import { mineProbabilities } from '../../src/solver';

/** Undefined if the board needs a guess. */
export function gradeLevel(layout, start) {
  const numbers = numbersOf(layout);
  const all = [...numbers.keys()];
  const around = all.map((square) => neighbours(layout, square));
  const known = new Set([start]);
  const isOpen = (square) => known.has(square) && !layout.mineAt[square];
  const clueOver = (squares) => {
    const unknown = squares.filter((square) => !known.has(square));
    return { unknown, need: unknown.filter((square) => layout.mineAt[square]).length };
  };
  let [pairs, deep] = [0, 0];
  while (known.size < all.length) {
    const clues = all
      .filter(isOpen)
      .map((square) => clueOver(around[square]))
      .filter(({ unknown }) => unknown.length > 0);
    let proved = [...clues, clueOver(all)].flatMap(({ unknown, need }) =>
      need === 0 || need === unknown.length ? unknown : [],
    );
    if (proved.length === 0) {
      const own = (a, b) => a.unknown.filter((square) => !b.unknown.includes(square));
      const proves = (a, b) => own(a, b).length < a.unknown.length && a.need - b.need === own(a, b).length;
      proved = clues.flatMap((a) => clues.flatMap((b) => (proves(a, b) ? [...own(a, b), ...own(b, a)] : [])));
      pairs += Number(proved.length > 0);
    }
    if (proved.length === 0) {
      const cells = Int8Array.from(numbers, (number, square) => (isOpen(square) ? number : -1));
      const { probabilities } = mineProbabilities({ ...layout, cells });
      proved = all.filter((square) => !known.has(square) && probabilities[square] % 1 === 0);
      deep++;
    }
    if (proved.length === 0) return undefined;
    for (const square of proved) known.add(square);
  }
  if (deep > 0) return deep >= 3 ? 'fiendish' : 'hard';
  return pairs > 0 ? 'medium' : 'easy';
}
