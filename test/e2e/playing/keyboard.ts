import assert from 'node:assert/strict';
import { endingIn, findChord, playUntil } from '../../support/player';
import { becomes, comesToMatch, eventually } from '../../support/until';

export default function (editor) {
  const { panel } = editor;
  const keyboard = () => editor.page.keyboard;
  const press = async (...keys) => {
    for (const key of keys) await keyboard().press(key);
  };
  const flags = async () =>
    (await panel.states()).flatMap((state, square) => (state === 'flag' ? [square] : []));
  const place = async () =>
    (await panel.focusedName())
      .match(/row (\d+), column (\d+)/)
      .slice(1)
      .map(Number);

  async function goTo(square, columns) {
    const [row, column] = await place();
    const [down, right] = [Math.floor(square / columns) + 1 - row, (square % columns) + 1 - column];
    await keyboard().type(
      (down > 0 ? 'j' : 'k').repeat(Math.abs(down)) + (right > 0 ? 'l' : 'h').repeat(Math.abs(right)),
    );
  }

  before(async () => {
    await editor.setSettings({});
    await editor.newGame();
  });

  it('has the focus on its one tab stop, and moves it', async () => {
    await comesToMatch(() => panel.focusedName(), /^hidden, row \d+, column \d+$/);
    const steps = [
      ['Control+Home', 1, 1],
      ['ArrowUp', 1, 1],
      ['ArrowDown', 2, 1],
      ['l', 2, 2],
      ['End', 2, 8],
      ['PageDown', 8, 8],
      ['Home', 8, 1],
      ['PageUp', 1, 1],
      ['Control+End', 8, 8],
      ['ArrowLeft', 8, 7],
    ];
    for (const [key, ...expected] of steps) {
      await press(key);
      assert.deepEqual(await place(), expected, key);
    }
    assert.equal(await panel.grid.locator('[tabindex]').count(), 1);
  });

  it('acts on the right squares when keys come as fast as they can, also across a new game', async () => {
    await press('Control+Home');
    await editor.burst(['F2', ...'fljfljfljf']);
    await becomes(flags, [0, 9, 18, 27]);
  });

  it('acts under the pointer after the mouse moves, until a cursor key', async () => {
    await panel.hover(6);
    await panel.hover(7);
    await press('f', 'ArrowDown', 'f');
    await becomes(flags, [0, 7, 9, 15, 18, 27]);
  });

  it("leaves VS Code's shortcuts alone, and takes no key outside the board", async () => {
    await press('F1');
    await editor.quickInput.pressSequentially('fff');
    await press('Escape');
    await panel.button('Hint').press('f');
    await panel.settled(40);
    assert.deepEqual(await flags(), [0, 7, 9, 15, 18, 27]);
  });

  it('shows the keys', async () => {
    await press('i');
    assert.match(await panel.text('dialog'), /Open, or chordEnter Space.*First squareCtrl\+Home/);
    assert.deepEqual(await panel.violations(), []);
    await press('Escape');
    await comesToMatch(() => panel.focusedName(), /^hidden, row/);
  });

  it('reads out the neighbours and the status, and jumps to unfinished numbers', async () => {
    const { number, mine } = await findChord(panel);
    await panel.click(mine, 'right');
    await becomes(() => panel.spoken(), 'Flagged, 9 mines left');
    await press('Control+Home');
    await goTo(number, 8);
    await press('r');
    assert.match(await panel.spoken(), /^1: one flag, \w+ hidden: (up|down|left|right)/);
    await press('s');
    assert.match(await panel.spoken(), /^9 mines left, time \d+:\d\d$/);
    await press('n', 'r');
    assert.match(await panel.spoken(), /^[1-8]: \w+ flags?, \w+ hidden: /);
  });

  it('wins by keyboard', async () => {
    const act = (key) => async (square) => {
      await goTo(square, 8);
      await press(key);
      await eventually(async () => assert.notEqual(await panel.state(square), 'hidden'));
    };
    await playUntil('won', {
      grid: await panel.size(),
      restart: async () => {
        const before = await panel.gameId();
        await press('F2', 'Control+Home');
        await panel.showsOtherThan(before);
      },
      states: () => panel.states(),
      open: act('Space'),
      flag: act('f'),
      ending: async () => endingIn(await panel.text('.result .outcome')),
    });
  });

  it('wins Intermediate from accessible names and live regions alone', async () => {
    await editor.setSettings({ 'minesweeper.rows': 16, 'minesweeper.columns': 16, 'minesweeper.mines': 40 });
    await editor.newGame();
    const names = () =>
      panel.evaluate(() =>
        Array.from(document.querySelectorAll('[role="gridcell"]'), (cell) => cell.ariaLabel),
      );
    const ending = async () => endingIn(await panel.text('.result .outcome'));
    await playUntil('won', {
      grid: { rows: 16, columns: 16 },
      restart: async () => {
        await press('F2', 'Control+Home');
        await comesToMatch(() => panel.spoken(), /^New game: Intermediate, 40 mines left/);
      },
      states: async () => (await names()).map((name) => name.split(',')[0]),
      open: async (square) => {
        await goTo(square, 16);
        await press('r', 'Enter');
        await comesToMatch(
          async () => (await ending()) ?? (await panel.spoken()),
          /^(Opened \d+ squares?|won|lost)/,
        );
      },
      ending,
    });
    assert.equal(await panel.spoken(), '', 'the alert alone tells of the last move');
  });

  it('takes the keys of the settings, and the same keys on a Cyrillic layout', async () => {
    await editor.setSettings({ 'minesweeper.keys': { flag: 't', down: 'n' } });
    await editor.newGame();
    await comesToMatch(() => panel.focusedName(), /row/);
    await press('Control+Home', 'f', 'n', 't', 'n');
    await editor.devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'е', code: 'KeyT' });
    await becomes(flags, [8, 16]);
  });
}
