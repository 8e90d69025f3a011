// Takes the README's and the walkthrough's pictures in the real editor, and renders the icon.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { neighbours } from '../../src/engine/grid';
import { writeGameId } from '../../src/formats/game-id';
import { writeOwnReplay } from '../../src/formats/own-replay';
import { layout } from '../../test/support/boards';
import { Editor, THEMES } from '../../test/support/editor';
import { EXPERT, playedGame } from '../../test/support/games';
import { deduce } from '../../test/support/player';
import { toGif } from './gif';

const editor = new Editor();
const { panel } = editor;
const BARE = {
  'workbench.activityBar.location': 'hidden',
  'window.commandCenter': false,
  'workbench.layoutControl.enabled': false,
  'breadcrumbs.enabled': false,
};
const LESSON = layout(['.......', '.......', '...*...', '*....**', '.*.*...']);

async function icon() {
  const page = await editor.page.context().newPage();
  await page.setContent(readFileSync('media/icon.svg', 'utf8'));
  await page.locator('svg').screenshot({ path: 'media/icon.png', omitBackground: true });
  await page.close();
}

async function animation() {
  const grid = { rows: 9, columns: 18, mines: 22 };
  const frames = [];
  const shoot = async (delay) => frames.push({ png: await editor.page.screenshot(), delay });
  await editor.page.setViewportSize({ width: 760, height: 560 });
  await editor.setSettings({
    ...BARE,
    'minesweeper.noGuess': true,
    ...Object.fromEntries(Object.entries(grid).map(([name, value]) => [`minesweeper.${name}`, value])),
  });
  await editor.newGame();
  await panel.hover(80);
  await shoot(700);
  await panel.click(80);
  for (let move = 0, near = 80; !(await panel.text('.result .outcome')); move++) {
    const states = await panel.states();
    const { safe, mines } = deduce(grid, states);
    const away = (square) =>
      Math.hypot((square % 18) - (near % 18), Math.floor(square / 18) - Math.floor(near / 18));
    const [next] = [...safe, ...mines]
      .filter((square) => states[square] === 'hidden')
      .sort((a, b) => away(a) - away(b));
    await shoot(move === 0 ? 600 : 230);
    near = next;
    if (move === 8 || next === undefined) {
      await editor.page.keyboard.press('?');
      await panel.frame.locator('.hint').getByText('Look at the').waitFor();
      await shoot(1200);
      await editor.page.keyboard.press('?');
      await panel.frame.locator('[data-hint]:not([data-hint="clue"])').first().waitFor();
      await shoot(2600);
      near = await panel.evaluate(() =>
        Array.from(document.querySelectorAll('[role="gridcell"]')).findIndex((cell) =>
          cell.matches('[data-hint]:not([data-hint="clue"])'),
        ),
      );
    }
    const isMine = mines.includes(near) || (await panel.cell(near).getAttribute('data-hint')) === 'mine';
    const flagsAround = (square) =>
      neighbours(grid, square).filter((other) => states[other] === 'flag').length;
    const chord = neighbours(grid, near).find((square) => states[square] === String(flagsAround(square)));
    if (isMine || chord === undefined) {
      await panel.click(near, isMine ? 'right' : 'left');
    } else {
      await panel.cell(chord).click();
      await panel.cell(near).and(panel.frame.locator(':not([data-state="hidden"])')).waitFor();
    }
  }
  await panel.evaluate(() =>
    Promise.all(document.getAnimations().map(({ finished }) => finished)).then(() => 0),
  );
  await shoot(3500);
  writeFileSync('media/screenshots/play.gif', toGif(frames));
}

async function screenshots() {
  const save = (name) =>
    editor.page.screenshot({ path: `media/screenshots/${name}.png`, animations: 'disabled' });
  await editor.page.setViewportSize({ width: 900, height: 790 });
  await editor.setSettings({ ...BARE, 'workbench.colorTheme': THEMES['vscode-light'] });
  await editor.run('View: Close All Editors');
  await editor.openFile('expert.msreplay');
  await panel.frame.getByRole('slider').press('ArrowLeft');
  await panel.button('Probabilities').click();
  await panel.frame.locator('[data-risk]').first().waitFor();
  await save('review');
  await editor.run('View: Close All Editors');
}

async function walkthrough(kind, theme) {
  const save = async (step) => {
    await panel.hasTheme(kind);
    const path = `media/walkthrough/${step}-${kind.replace('vscode-', '')}.png`;
    await editor.page.screenshot({ path, clip: await panel.frame.locator('.frame').boundingBox() });
    // These go into the package, and a palette makes them far smaller.
    execFileSync('mogrify', [
      '-dither',
      'None',
      '-colors',
      '128',
      '-strip',
      '-define',
      'png:format=png8',
      path,
    ]);
  };
  await editor.setSettings({ ...BARE, 'workbench.colorTheme': theme });
  await editor.playPasted(writeGameId({ layout: LESSON, start: 0 }));
  await panel.click(17, 'right');
  await save('rules');
  await panel.hover(16);
  await editor.page.mouse.down();
  await panel.frame.locator('.pressed').first().waitFor();
  await save('chord');
  await editor.page.mouse.up();

  await editor.playPasted(
    writeGameId({ layout: layout(['.......', '.......', '.......', '.*.*..*', '...*.*.']), start: 0 }),
  );
  await panel.button('Hint').click();
  await panel.button('Show the Answer (?)').click();
  await panel.frame.locator('[data-hint="safe"]').first().waitFor();
  await save('hint');

  await editor.playPasted(
    writeGameId({ layout: layout(['.......', '.......', '.......', '....*..', '....*.*']), start: 0 }),
  );
  for (const square of [25, 32]) await panel.click(square, 'right');
  await panel.button('Probabilities').click();
  await panel.frame.locator('[data-risk]').first().waitFor();
  await save('no-guess');
}

async function main() {
  const lost = Array.from({ length: 40 }, (_, seed) => playedGame(EXPERT, seed, { lucky: false })).find(
    ({ moves }) => moves.length > 150 && moves.length < 230,
  );
  await editor.launch({ files: { 'expert.msreplay': writeOwnReplay(lost) } });
  await editor.run('View: Close Primary Side Bar');
  await icon();
  await animation();
  await screenshots();
  for (const [kind, theme] of Object.entries(THEMES)) await walkthrough(kind, theme);
}

main().finally(() => editor.close());
