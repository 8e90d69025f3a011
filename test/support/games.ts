import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Board } from '../../src/engine/board';
import { layMines } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { randomId } from '../../src/base/ids';
import { scoreOf } from '../../src/records/score';
import { History } from '../../src/storage/history';
import { JsonStore } from '../../src/storage/json-store';
import { SavedGame } from '../../src/storage/saved-game';
import { mineProbabilities } from '../../src/solver';
import { undealt } from './boards';

export const EXPERT = { rows: 16, columns: 30, mines: 99 };
const BEGINNER = { rows: 8, columns: 8, mines: 10 };

/** A game played by logic, with flags. Where it must guess, a `lucky` player never hits a mine. */
export function playedGame(size, seed, { lucky = true, msPerMove = 300 } = {}) {
  const random = seededRandom(seed);
  const start = random(size.rows * size.columns);
  const layout = layMines(size, start, 'opening', random);
  const record = { ...undealt(size), layout };
  const board = Board.before(record);
  const play = (kind, square) => {
    const timeMs = record.moves.length > 0 ? record.elapsedMs + 1 + random(2 * msPerMove) : 0;
    if (board.play({ kind, square }).length > 0)
      record.moves.push({ kind, square, timeMs: (record.elapsedMs = timeMs) });
  };
  play('open', start);
  while (board.status === 'playing') {
    const { probabilities } = mineProbabilities(positionOf(size, board.squares));
    const hidden = [...probabilities.keys()].filter((square) => board.squares[square] === 9);
    const certain = hidden.filter((square) => probabilities[square] % 1 === 0);
    for (const square of certain) play(probabilities[square] ? 'flag' : 'open', square);
    if (certain.length === 0)
      play(
        'open',
        hidden.find((square) => !lucky || !layout.mineAt[square]),
      );
  }
  return record;
}

export function filesIn(root) {
  return {
    list: (folder) => readdir(join(root, folder)).catch(() => []),
    read: (path) => readFile(join(root, path)).catch(() => undefined),
    write: (path, bytes) =>
      mkdir(dirname(join(root, path)), { recursive: true }).then(() => writeFile(join(root, path), bytes)),
    remove: (path) => rm(join(root, path), { force: true }),
  };
}

/** Stores finished games, with the indexes that a look at the statistics leaves. */
async function storeGames(root, count, gameOf) {
  const store = new JsonStore(filesIn(root), randomId());
  for (let game = 0; game < count; game++) {
    const record = { ...gameOf(game), id: randomId(20), playedAt: Date.now() - (count - game) * 3_600_000 };
    await new SavedGame(store, record.id).write(record, scoreOf(record).result);
  }
  const history = new History(store);
  await history.all();
  await history.updateIndexes();
}

/** All of one level, which is the most work for the statistics. */
export function storeBeginnerGames(root, count) {
  const games = Array.from({ length: 500 }, (_, seed) => playedGame(BEGINNER, seed, { lucky: false }));
  return storeGames(root, count, (game) => games[game % games.length]);
}
