import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Board } from '../../src/engine/board';
import { layMines } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { bestStart } from '../../src/engine/starts';
import { bestGuess, mineProbabilities } from '../../src/solver';
import { EXPERT } from '../support/games';
import { report } from './report';

const GAMES = 50_000;
const TARGETS = { safe: 40.8, opening: 53.8 };

/**
 * Hints open proved squares until none is left, and then `bestGuess`. The order of the proved squares
 * changes nothing, so they are opened together here, without the words.
 */
function wins(firstClick, seed) {
  const start = bestStart({ size: EXPERT, firstClick, noGuess: false, flagsStopCascade: false });
  const board = new Board(EXPERT);
  board.lay(layMines(EXPERT, start, firstClick, seededRandom(seed)));
  board.play({ kind: 'open', square: start });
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

// Each first-click rule has a thread of its own.
if (isMainThread) {
  for (const [firstClick, target] of Object.entries(TARGETS)) {
    new Worker(__filename, { workerData: firstClick }).on('message', (won) => {
      const rate = (100 * won) / GAMES;
      const margin = 1.96 * Math.sqrt((rate * (100 - rate)) / GAMES);
      report(
        `Hints' wins in ${GAMES} Expert games, ${firstClick}`,
        `${rate.toFixed(2)}% ± ${margin.toFixed(2)} (95%)`,
        `${target}%`,
        rate >= target,
      );
    });
  }
} else {
  let won = 0;
  for (let seed = 1; seed <= GAMES; seed++) won += Number(wins(workerData, seed));
  parentPort.postMessage(won);
}
