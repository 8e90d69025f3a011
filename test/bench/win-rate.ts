// It takes about 40 minutes on two cores, so it runs only when it is named.
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { layMines, numbersOf } from '../../src/engine/layout';
import { seededRandom } from '../../src/engine/random';
import { bestStart } from '../../src/engine/starts';
import { bestGuess } from '../../src/solver';
import { playByLogic, withSquaresOpen } from '../../src/solver/deal/playthrough';
import { OPEN } from '../../src/solver/odds/knowledge';
import { EXPERT } from '../support/games';
import { report } from './report';

const GAMES = 300_000;
/** The weights of `bestGuess` were tuned on lower seeds. */
const FIRST_SEED = 10_000_000;
const THREADS = 2;
const CONTESTS = [
  {
    name: '8×8, with an opening',
    size: { rows: 8, columns: 8, mines: 10 },
    firstClick: 'opening',
    record: 90.34,
  },
  { name: 'Expert, from a safe corner', size: EXPERT, firstClick: 'safe', record: 41.13 },
  { name: 'Expert, with an opening', size: EXPERT, firstClick: 'opening', record: 54.3 },
];

/** The first guesses of many games are made in the same position. */
const earlyGuesses = new Map();

function guessIn(position, openCount) {
  if (openCount > 8) return bestGuess(position);
  const key = position.cells.join('');
  if (!earlyGuesses.has(key)) earlyGuesses.set(key, bestGuess(position));
  return earlyGuesses.get(key);
}

/**
 * Hints open proved squares until none is left, and then `bestGuess`. The order of the proved squares
 * changes nothing, so they are opened together here, without the words.
 */
function wins({ size, firstClick }, seed) {
  const start = bestStart({ size, firstClick, noGuess: false, flagsStopCascade: false });
  const layout = layMines(size, start, firstClick, seededRandom(seed));
  const numbers = numbersOf(layout);
  for (let open = [start]; !layout.mineAt[open.at(-1)];) {
    const knowledge = withSquaresOpen(size, layout.mineAt, open);
    if (playByLogic(knowledge)) return true;
    const cells = new Int8Array(numbers.length).fill(-1);
    open = [...cells.keys()].filter((square) => knowledge.state[knowledge.spotOf(square)] === OPEN);
    for (const square of open) cells[square] = numbers[square];
    open.push(guessIn({ ...size, cells }, open.length));
  }
  return false;
}

function winsOnThread(contest, thread) {
  const worker = new Worker(__filename);
  worker.postMessage({ contest, thread });
  return new Promise<number>((resolve) => worker.once('message', resolve));
}

async function main() {
  for (const contest of CONTESTS) {
    const won = await Promise.all(
      Array.from({ length: THREADS }, (_, thread) => winsOnThread(contest, thread)),
    );
    const rate = (100 * won.reduce((sum, count) => sum + count)) / GAMES;
    const margin = 1.96 * Math.sqrt((rate * (100 - rate)) / GAMES);
    const figure = `${rate.toFixed(2)}% ± ${margin.toFixed(2)} (95%)`;
    report(
      `Wins in ${GAMES} games: ${contest.name}`,
      figure,
      `${contest.record}%`,
      rate + margin >= contest.record,
    );
  }
}

if (isMainThread) main();
else
  parentPort.once('message', ({ contest, thread }) => {
    let won = 0;
    for (let game = thread; game < GAMES; game += THREADS) won += Number(wins(contest, FIRST_SEED + game));
    parentPort.postMessage(won);
  });
