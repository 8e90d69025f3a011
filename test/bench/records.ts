import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { statisticsOf } from '../../src/history/statistics';
import { archiveIn, storeBeginnerGames } from '../support/games';
import { median, ms, report } from './report';

function heapMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

async function read(root) {
  const [before, start, archive] = [heapMegabytes(), performance.now(), archiveIn(root)];
  statisticsOf(await archive.all());
  const time = performance.now() - start;
  // Returning the archive keeps it alive while the heap is measured.
  return { time, megabytes: heapMegabytes() - before, archive };
}

async function measure(count) {
  const root = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  await storeBeginnerGames(root, count);
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push(await read(root));
  rmSync(root, { recursive: true });
  const [time, megabytes] = ['time', 'megabytes'].map((name) => median(runs.map((run) => run[name])));
  report(`Reading and summing up ${count} games`, `${ms(time)}, ${megabytes.toFixed(1)} MB`);
  return { time, megabytes };
}

async function main() {
  const [small, large] = [await measure(10_000), await measure(100_000)];
  const growth = [large.time / small.time, large.megabytes / small.megabytes];
  report(
    '  growth of time and memory',
    growth.map((factor) => `×${factor.toFixed(1)}`).join(', '),
    '×10',
    growth.every((factor) => factor <= 10),
  );
}

main();
