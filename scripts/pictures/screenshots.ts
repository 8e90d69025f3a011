import { readFileSync } from 'node:fs';
import { writeGameId } from '../../src/formats/game-id';
import { writeOwnReplay } from '../../src/formats/own-replay';
import { dailyBoard } from '../../src/solver';
import { layout } from '../../test/support/boards';
import { THEMES } from '../../test/support/webview';
import { EXPERT, playedGame } from '../../test/support/games';
import { deduce } from '../../test/support/player';
import { BARE, editor, panel } from './window';

const BUILD = {
  label: 'build',
  type: 'shell',
  command: 'sleep 11',
  presentation: { reveal: 'never' },
  problemMatcher: [],
};

/** The workspace that the screenshots open. */
export function filesToShow() {
  const lost = Array.from({ length: 40 }, (_, seed) => playedGame(EXPERT, seed, { lucky: false })).find(
    ({ moves }) => moves.length > 150 && moves.length < 230,
  );
  return {
    'expert.msreplay': writeOwnReplay(lost),
    'grid.ts': readFileSync('src/engine/grid.ts'),
    '.vscode/tasks.json': JSON.stringify({ version: '2.0.0', tasks: [BUILD] }),
  };
}

async function save(name, tidy?) {
  await editor.page.locator('.notification-toast').waitFor({ state: 'hidden' });
  await editor.page.screenshot({ path: `media/screenshots/${name}.png`, animations: 'disabled' });
  await tidy?.();
  await editor.run('View: Close All Editors');
}

export async function besideTheCode() {
  await editor.page.setViewportSize({ width: 900, height: 630 });
  await editor.setSettings({ ...BARE, 'minesweeper.location': 'sideBar', 'editor.minimap.enabled': false });
  await editor.run('View: Close All Editors');
  await editor.openFile('grid.ts');
  await editor.run('Minesweeper: Show Game');
  await panel.hasFocus();
  await editor.run('Tasks: Run Task');
  await editor.quickRow('build').click();
  await editor.playPasted('......*.\n........\n.*......\n....*...\n*.......\n......**\n.*.*....\n...*..*.');
  await panel.click(11);
  for (const square of deduce(await panel.size(), await panel.states()).mines)
    await panel.click(square, 'right');
  await panel.frame.locator('.status-line').getByText('build succeeded').waitFor();
  await save('break', () => panel.button('Dismiss').click());
}

export async function hint() {
  await editor.page.setViewportSize({ width: 760, height: 560 });
  await editor.setSettings({ ...BARE, 'workbench.colorTheme': THEMES['vscode-light'] });
  const rows = ['.........', '.........', '.........', '*.**.*..*', '..*...*..'];
  await editor.playPasted(writeGameId({ layout: layout(rows), start: 0 }));
  await panel.button('Hint').click();
  await panel.button('Show the Answer (?)').click();
  await panel.frame.locator('[data-hint]:not([data-hint="clue"])').first().waitFor();
  await save('hint');
}

/** Today's board, with three squares pencilled in. */
export async function pencilledPuzzle() {
  await editor.run('Minesweeper: Daily Board');
  await panel.button('Pencil').waitFor();
  await panel.hasFocus();
  await editor.page.keyboard.press('e');
  await panel.frame.locator('.pencil-safe, .pencil-mine').first().waitFor({ state: 'detached' });
  const { layout: mineAt } = dailyBoard(new Date().toISOString().slice(0, 10));
  const hidden = [...(await panel.states()).entries()].flatMap(([square, state]) =>
    state === 'hidden' ? [square] : [],
  );
  await panel.button('Pencil').click();
  for (const square of hidden.slice(0, 3))
    await panel.cell(square).click({ button: mineAt[square] ? 'right' : 'left' });
  await panel.frame.locator('.pencil-safe, .pencil-mine').first().waitFor();
}

export async function chooser() {
  await editor.page.setViewportSize({ width: 760, height: 680 });
  await editor.setSettings(BARE);
  await editor.newGame();
  await panel.button('Beginner').click();
  await panel.frame.getByText('the same for all').waitFor();
  await save('chooser');
}

export async function review() {
  await editor.page.setViewportSize({ width: 900, height: 880 });
  await editor.setSettings(BARE);
  await editor.openFile('expert.msreplay');
  await panel.frame.getByRole('slider').press('ArrowLeft');
  await panel.button('Probabilities').click();
  await panel.frame.locator('[data-risk]').first().waitFor();
  await save('review');
}
