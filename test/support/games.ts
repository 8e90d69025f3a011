import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Board } from '../../src/engine/board';
import { layMines } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { randomId } from '../../src/base/ids';
import { scoreOf } from '../../src/records/score';
import { JsonStore } from '../../src/storage/json-store';
import { SavedGame } from '../../src/storage/saved-game';
import { recordToJson } from '../../src/storage/record-json';
import { StoredScores } from '../../src/storage/stored-scores';
import { TrainingLog } from '../../src/storage/training-log';
import { TECHNIQUES } from '../../src/engine/techniques';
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
    locate: async (path) => join(root, path),
    list: (folder) => readdir(join(root, folder)).catch(() => []),
    read: (path) => readFile(join(root, path)).catch(() => undefined),
    write: (path, bytes) =>
      mkdir(dirname(join(root, path)), { recursive: true }).then(() => writeFile(join(root, path), bytes)),
    remove: (path) => rm(join(root, path), { force: true }),
  };
}

/** An hour apart, and all of one level, which is the most work for the statistics. */
function* beginnerGames(count) {
  const games = Array.from({ length: Math.min(count, 500) }, (_, seed) =>
    playedGame(BEGINNER, seed, { lucky: false }),
  );
  for (let game = 0; game < count; game++)
    yield {
      ...games[game % games.length],
      id: randomId(20),
      playedAt: Date.now() - (count - game) * 3_600_000,
    };
}

/** Stores finished games, with the index that a look at the statistics leaves. */
export async function storeBeginnerGames(root, count) {
  const store = new JsonStore(filesIn(root), randomId());
  for (const record of beginnerGames(count))
    await new SavedGame(store, record.id).write({ record, result: scoreOf(record).result });
  await new StoredScores(store).tidy({ isForced: true });
}

/** Answers to drills, five minutes apart. */
export async function storeTraining(root, count) {
  const log = new TrainingLog(new JsonStore(filesIn(root), randomId()), { add() {} } as never);
  for (let index = 0; index < count; index++) {
    const [technique, result] = [
      TECHNIQUES[index % TECHNIQUES.length],
      index % 7 ? 'right' : 'missed',
    ] as const;
    log.add({ type: 'answer', id: randomId(), at: Date.now() - index * 300_000, technique, result });
  }
  await log.save();
}

/** Finished games as storage format 2 had them, by path. */
export function oldBeginnerGames(count) {
  return Object.fromEntries(
    Array.from(beginnerGames(count), (record) => [
      `games/${record.id.slice(0, 2)}/${record.id}.old.0.json`,
      JSON.stringify({ version: 2, revision: 1, record: recordToJson(record) }),
    ]),
  );
}

/** `files` has the texts by path. */
export async function writeFiles(root, files) {
  for (const [path, text] of Object.entries(files)) await filesIn(root).write(path, text);
}

/** A stored game, as a window that has just started would read it. */
export async function storedGame(root, id) {
  return (await SavedGame.read(new JsonStore(filesIn(root), 'reader'), id)).latest?.record;
}
