import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Board } from '../../src/engine/board';
import { layMines } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { Archive } from '../../src/history/archive';
import { Vault } from '../../src/history/vault';
import { newRecord, randomId } from '../../src/play/record';
import { mineProbabilities } from '../../src/solver';

export const EXPERT = { rows: 16, columns: 30, mines: 99 };
export const BEGINNER = { rows: 8, columns: 8, mines: 10 };

/** A game played by logic, with flags. Where it must guess, a `lucky` player never hits a mine. */
export function playedGame(size, seed, { lucky = true, msPerMove = 300 } = {}) {
  const random = seededRandom(seed);
  const start = random(size.rows * size.columns);
  const layout = layMines(size, start, 'opening', random);
  const record = { ...newRecord({ size, firstClick: 'opening', noGuess: false }), layout };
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

export function archiveIn(root) {
  const files = {
    list: (folder) => readdir(join(root, folder)).catch(() => []),
    read: (path) => readFile(join(root, path)).catch(() => undefined),
    write: (path, bytes) =>
      mkdir(dirname(join(root, path)), { recursive: true }).then(() => writeFile(join(root, path), bytes)),
    remove: (path) => rm(join(root, path), { recursive: true, force: true }),
  };
  return new Archive(new Vault(files, randomId()));
}

/** Stores finished games, and their index as playing them would leave it. */
export async function storeGames(root, count, gameOf) {
  const archive = archiveIn(root);
  for (let game = 0; game < count; game++) {
    await archive.add({ ...gameOf(game), id: randomId() }, Date.now() - (count - game) * 3_600_000)();
  }
  await archive.all();
}

/** All of one level, which is the most work for the statistics. */
export function storeBeginnerGames(root, count) {
  const games = Array.from({ length: 500 }, (_, seed) => playedGame(BEGINNER, seed, { lucky: false }));
  return storeGames(root, count, (game) => games[game % games.length]);
}
