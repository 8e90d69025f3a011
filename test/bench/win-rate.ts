import { Board } from '../../src/engine/board';
import { layMines } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { bestGuess, mineProbabilities } from '../../src/solver';
import { EXPERT } from '../support/games';
import { report } from './report';

const GAMES = 20_000;

/**
 * Hints open proved squares until none is left, and then `bestGuess`. The order of the proved squares
 * changes nothing, so they are opened together here, without the words.
 */
function wins(seed) {
  const board = new Board(EXPERT);
  board.lay(layMines(EXPERT, 0, 'safe', seededRandom(seed)));
  board.play({ kind: 'open', square: 0 });
  while (board.status === 'playing') {
    const position = positionOf(EXPERT, board.squares);
    const { probabilities } = mineProbabilities(position);
    const before = board.openCount;
    for (let square = 0; square < probabilities.length; square++) {
      if (probabilities[square] === 0 && position.cells[square] < 0) board.play({ kind: 'open', square });
    }
    if (board.openCount === before) board.play({ kind: 'open', square: bestGuess(position) });
  }
  return board.status === 'won';
}

let won = 0;
for (let seed = 1; seed <= GAMES; seed++) won += Number(wins(seed));
const rate = (100 * won) / GAMES;
const margin = 1.96 * Math.sqrt((rate * (100 - rate)) / GAMES);
report(
  `Win rate by hints, ${GAMES} Expert games`,
  `${rate.toFixed(2)}% ± ${margin.toFixed(2)} (95%)`,
  '39.5%',
  rate >= 39.5,
);
