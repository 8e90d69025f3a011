import assert from 'node:assert/strict';
import { useHarness } from '../support/harness';
import { endingIn, findChord, playUntil } from '../support/player';
import { becomes, comesToMatch, eventually } from '../support/until';

describe('the keyboard', () => {
  const harness = useHarness();
  const { panel } = harness;
  const press = (...keys) => harness.press(...keys);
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
    await harness.page.keyboard.type(
      (down > 0 ? 'j' : 'k').repeat(Math.abs(down)) + (right > 0 ? 'l' : 'h').repeat(Math.abs(right)),
    );
  }

  beforeEach(() => harness.newGame());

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
    await harness.burst(['F2', ...'fljfljfljf']);
    await becomes(flags, [0, 9, 18, 27]);
  });

  it('acts under the pointer after the mouse moves, until a cursor key', async () => {
    await panel.hover(6);
    await panel.hover(7);
    await press('f', 'ArrowDown', 'f');
    await becomes(flags, [7, 15]);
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
    await harness.newGame({ rows: 16, columns: 16, mines: 40 });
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
    await harness.newGame({ keys: { flag: 't', down: 'n' } });
    await comesToMatch(() => panel.focusedName(), /row/);
    await press('Control+Home', 'f', 'n', 't', 'n');
    await harness.devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'е', code: 'KeyT' });
    await becomes(flags, [8, 16]);
  });

  it('does what the hint says on Enter, with the pointer resting on a mine', async () => {
    await harness.play('.*..*.*.');
    for (const square of [0, 2]) await panel.click(square);
    await panel.hover(4);
    await harness.burst(['?', '?', 'Enter']);
    await panel.shows('1F1.....');
    await harness.burst(['?', '?']);
    await becomes(() => panel.cell(3).getAttribute('data-hint'), 'safe');
    const [x, y] = await panel.centre(4);
    await harness.page.mouse.move(x + 2, y + 1);
    await harness.page.keyboard.press('Enter');
    await panel.shows('1F11....');
  });

  it('acts on no square from a button that has the focus', async () => {
    await panel.button('Hint').press('f');
    await panel.settled(40);
    assert.deepEqual(await flags(), []);
  });

  it("is the board's at once after the list of controls, and after a button", async () => {
    for (const leave of [
      () => press('i').then(() => panel.button('Close').click()),
      () => panel.button('Probabilities').click(),
    ]) {
      const before = await panel.gameId();
      await leave();
      await press('F2');
      await panel.showsOtherThan(before);
    }
  });
});
