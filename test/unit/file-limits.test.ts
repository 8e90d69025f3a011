import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';

const MEGABYTE = 2 ** 20;
const REPLAY = '{"format":"minesweeper-replay","version":1,';
const READER = `
  import { parentPort, workerData } from 'node:worker_threads';
  import { readFile } from './src/formats';
  parentPort.postMessage(workerData.map(([name, start, unit, end, size]) => {
    const filling = Buffer.alloc(size - (size % unit.length), unit);
    try {
      return readFile(name, Buffer.concat([Buffer.from(start), filling, Buffer.from(end)])).kind;
    } catch (error) {
      return error.message;
    }
  }));`;

describe('a huge file', () => {
  it('is refused with its cause, in 256 MB of heap and before the test times out', async () => {
    const cases = [
      [['a.msreplay', `${REPLAY}"a":[`, '{},', '0]}', 31 * MEGABYTE], /limit of 6 MB/],
      [['a.msreplay', `${REPLAY}"a":[`, '{},', '0]}', 6_000_000], /game/],
      [['a.msreplay', `${REPLAY}"game":{"moves":[`, '["open",0,0],', '0]}}', 6_000_000], /200,000/],
      [['a.msreplay', REPLAY, '"a":[', '', 6_000_000], /JSON/],
      ...['avf', 'evf', 'evfs', 'rmv', 'mvf', 'rawvf', 'mbf', 'mine', 'board'].flatMap((extension) =>
        ['1\n', '00 '].map((unit) => [[`a.${extension}`, '', unit, '', 31 * MEGABYTE], /\.$/]),
      ),
    ] as [unknown[], RegExp][];
    const [reader] = buildSync({
      stdin: { contents: READER, resolveDir: '.' },
      bundle: true,
      platform: 'node',
      write: false,
    }).outputFiles;
    const workerData = cases.map(([file]) => file);
    const worker = new Worker(reader.text, {
      eval: true,
      workerData,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
    const [messages] = await once(worker, 'message');
    cases.forEach(([, cause], index) => assert.match(messages[index], cause));
  });
});
