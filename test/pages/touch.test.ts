import assert from 'node:assert/strict';
import { useHarness } from '../support/harness';
import { mouseHands, playUntil } from '../support/player';
import { becomes, eventually } from '../support/until';

describe('touch', () => {
  const harness = useHarness();
  const { panel } = harness;
  const touch = (type, ...points) =>
    harness.devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  const changes = (square) => eventually(async () => assert.notEqual(await panel.state(square), 'hidden'));

  async function tap(square) {
    const point = await panel.centre(square);
    await Promise.all([touch('touchStart', point), touch('touchEnd')]);
    await changes(square);
  }

  async function hold(square) {
    await touch('touchStart', await panel.centre(square));
    await changes(square);
    await touch('touchEnd');
  }

  before(() => harness.devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true }));
  beforeEach(() => harness.newGame());
  after(() => harness.devTools.send('Emulation.setTouchEmulationEnabled', { enabled: false }));

  it('wins by taps and long presses', async () => {
    await playUntil('won', { ...(await mouseHands(panel)), open: tap, flag: hold });
  });

  it('swaps tap and long press from the header', async () => {
    await panel.restart();
    await panel.button('Tap to flag').click();
    await tap(0);
    assert.equal(await panel.state(0), 'flag');
    await hold(63);
    assert.equal(await panel.state(63), '0');
    await panel.button('Tap to flag').click();
  });

  it('only scrolls on a drag', async () => {
    await harness.newGame({ rows: 80 });
    const [x, y] = await panel.centre(8 * 20);
    await Promise.all([
      touch('touchStart', [x, y]),
      ...[30, 60, 90, 120].map((up) => touch('touchMove', [x, y - up])),
      touch('touchEnd'),
    ]);
    await becomes(() => panel.evaluate(() => document.querySelector('.scroller').scrollTop > 0), true);
    await panel.grid.locator('[tabindex]').press('f');
    await becomes(async () => (await panel.states()).filter((state) => state !== 'hidden'), ['flag']);
  });
});
