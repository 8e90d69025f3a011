// The slowest answers, on boards where only every other square of every other row is open.
import { neighbours } from '../../src/engine/grid';
import { layMines } from '../../src/engine/layout';
import { positionOf, squaresIn } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { HIDDEN } from '../../src/engine/square';
import { mineProbabilities } from '../../src/solver';
import { gradeOpening } from '../../src/solver/grades/grade';
import { findHint, Prover } from '../../src/solver/proofs/hint';
import { hasShared, readPositions } from '../support/shared';
import { ms, report, timed } from './report';

function lattice(side, density) {
  const size = { rows: side, columns: side, mines: Math.round(side * side * density) };
  const { mineAt } = layMines(size, 0, 'safe', seededRandom(side));
  const isShown = (square) => (square % side) % 2 && Math.floor(square / side) % 2 && !mineAt[square];
  const squares = mineAt.map((_, square) =>
    isShown(square) ? neighbours(size, square).filter((other) => mineAt[other]).length : HIDDEN,
  );
  return positionOf(size, squares);
}

/** A verdict on the riskiest guess, and on each of some certain squares. */
function slowestVerdict(position, squares) {
  let odds;
  const counting = timed(() => (odds = mineProbabilities(position)));
  const hidden = [...squares.keys()].filter((square) => squares[square] === HIDDEN);
  const certain = hidden.filter((square) => odds.probabilities[square] % 1 === 0);
  const sample = certain.filter((_, index) => index % Math.ceil(certain.length / 12) === 0);
  const proofs = sample.map((square) => timed(() => new Prover(position, squares, odds).prove([square])));
  const guess = timed(() =>
    gradeOpening(
      position,
      odds,
      hidden.find((square) => !certain.includes(square)),
    ),
  );
  return counting + Math.max(guess, ...proofs);
}

const SETS = {
  ...(hasShared && { 'The lattice positions': readPositions('lattice') }),
  'Lattices up to 255×255': [30, 50, 100, 255].flatMap((side) =>
    [0.21, 0.3, 0.4].map((density) => lattice(side, density)),
  ),
};
for (const [name, positions] of Object.entries(SETS)) {
  const slowest = [
    (position) => timed(() => mineProbabilities(position)),
    (position) => timed(() => findHint(position, squaresIn(position, []), 0)),
    (position) => slowestVerdict(position, squaresIn(position, [])),
  ].map((measure) => Math.max(...positions.map(measure)));
  report(
    `${name}: slowest odds, hint, verdict`,
    slowest.map(ms).join(', '),
    '1 s',
    Math.max(...slowest) <= 1000,
  );
}
