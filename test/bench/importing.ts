import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { historyOf } from '../../src/records/history';
import { scoreOf } from '../../src/records/score';
import { Editor } from '../support/editor';
import { EXPERT, playedGame } from '../support/games';
import { median, ms, quantile, report } from './report';
import { safeSquares, timedClick } from './timing';

const REPLAYS = 5000;
const STEP_MS = 10;

/** Arbiter's format, with a pointer event each 10 ms as in real files. `extraMs` makes it another game. */
function avfOf({ layout, moves }, extraMs) {
  const mines = [...layout.mineAt.keys()]
    .filter((square) => layout.mineAt[square])
    .flatMap((square) => [Math.floor(square / 30) + 1, (square % 30) + 1]);
  const events = [];
  let now = 0;
  moves.forEach(({ kind, square, timeMs }, index) => {
    const [x, y] = [(square % 30) * 16 + 8, Math.floor(square / 30) * 16 + 8];
    const add = (code) =>
      events.push(code, x >> 8, Math.floor(now / 1000) + 1, x & 255, (now % 1000) / 10, 0, 0, y);
    for (
      const end = index === moves.length - 1 ? timeMs + extraMs : timeMs;
      now + STEP_MS <= end;
      now += STEP_MS
    )
      add(1);
    for (const code of kind === 'flag' ? [9, 17] : [3, 5]) add(code);
  });
  const info = Buffer.from('[2|1.1.2026.10:00:00:0000|B0T1.00]');
  return Buffer.concat([
    Buffer.from([52, 0, 0, 0, 0, 5, ...mines, 127, 9]),
    info,
    Buffer.from([7, 7, 7, 7, 7]),
    Buffer.from(events),
    Buffer.alloc(8),
  ]);
}

async function main() {
  const games = Array.from({ length: 500 }, (_, seed) => playedGame(EXPERT, seed, { msPerMove: 150 }));
  const scores = games.map((game) => scoreOf(game));
  const many = Array.from({ length: 100_000 }, (_, index) => ({
    ...scores[index % 500],
    playedAt: index * 1e6,
  }));
  const times = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    historyOf(many, 'speed');
    times.push(performance.now() - start);
  }
  report('Ranking 100,000 games by speed', ms(median(times)));

  const editor = await Editor.launch({
    quiet: true,
    probe: true,
    settings: { 'minesweeper.rows': 16, 'minesweeper.columns': 30, 'minesweeper.mines': 99 },
  });
  const folder = join(editor.installation.folder, 'replays');
  mkdirSync(folder);
  for (let index = 0; index < REPLAYS; index++)
    writeFileSync(join(folder, `${index}.avf`), avfOf(games[index % 500], STEP_MS * Math.floor(index / 500)));

  const panel = await editor.newGame();
  await panel.click(255);
  const safe = await safeSquares(editor);
  await editor.run('Minesweeper: Import Replays');
  await editor.quickRow('A Folder, with Its Subfolders…').click();
  await editor.choosePath(`${editor.installation.folder}/`);
  const start = performance.now();
  await editor.notification('Reading the replays').waitFor();
  await editor.statusItem.click();
  await editor.hasTicked();
  const clicks = [];
  while (clicks.length < 20) {
    const states = await panel.states();
    clicks.push(
      (
        await timedClick(
          panel,
          safe.find((square) => states[square] === 'hidden'),
        )
      ).updated,
    );
  }
  await editor.quickRow('(no name)').waitFor({ timeout: 300_000 });
  for (const key of ['ArrowDown', 'Enter']) await editor.page.keyboard.press(key);
  await editor.notification(`${REPLAYS.toLocaleString('en')} games imported`).waitFor({ timeout: 300_000 });
  const time = performance.now() - start;
  report(`Importing ${REPLAYS} Expert replays`, ms(time), '60 s', time <= 60_000);
  report('  a click meanwhile, median / p95', `${ms(median(clicks))} / ${ms(quantile(clicks, 0.95))}`);
  await editor.close();
}

main();
