import assert from 'node:assert/strict';
import { useHarness } from '../support/harness';
import { becomes, comesToMatch } from '../support/until';

describe('the line of a call', () => {
  const harness = useHarness();
  const { panel } = harness;
  const line = () => panel.text('.status-line');
  let visits;
  const call = (message?) =>
    harness.host.services.calls.add(
      'terminal',
      { kind: 'needsYou', name: '<b>claude', message },
      () => visits++,
    );

  beforeEach(() => (visits = 0));

  const PAGES = {
    'a game': () => harness.play('.*.*.', 0),
    async 'a lesson'() {
      await harness.host.learn();
      await panel.button('Start the Course').click();
    },
    async 'a review'() {
      await harness.play('.*.*.', 0, 1);
      await panel.button('Review').click();
      await panel.frame.getByRole('slider').waitFor();
    },
  };

  for (const [name, open] of Object.entries(PAGES))
    it(`shows in ${name} as text, is said, and moves neither the board nor the focus`, async () => {
      await harness.page.setViewportSize({ width: 300, height: 700 });
      await open();
      await panel.grid.waitFor();
      const state = async () => [
        await panel.grid.boundingBox(),
        await panel.evaluate(() => document.activeElement.role),
      ];
      await panel.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      const before = await state();
      call('May I? '.repeat(30));
      await comesToMatch(() => panel.spoken(), /^<b>claude needs you: May I\?/);
      assert.match(await line(), /^<b>claude needs you/);
      assert.deepEqual(await state(), before);
      assert.deepEqual(await panel.violations(), []);
      await panel.button('Dismiss').click();
      await becomes(line, '');
    });

  it('waits behind the controls, and is said only once', async () => {
    await harness.play('.*.*.', 0);
    await harness.press('i');
    call();
    await comesToMatch(line, /needs you/);
    assert.equal(harness.host.services.calls.current.isSeen, false);
    await harness.press('Escape');
    await becomes(() => panel.spoken(), '<b>claude needs you');
    await becomes(() => harness.host.services.calls.current.isSeen, true);
    await harness.host.learn();
    await comesToMatch(line, /needs you/);
    assert.equal(await panel.spoken(), '');
  });

  it('pauses and goes there by its button', async () => {
    await harness.play('.*.*.', 0);
    call();
    await panel.button('Pause and Go There').click();
    await panel.button('Resume').waitFor();
    await becomes(line, '');
    assert.equal(visits, 1);
  });
});

describe('a page that Toggle Game has left in sight', () => {
  const harness = useHarness();
  const { panel } = harness;

  it('is blank, takes no keys, and has them again afterwards', async () => {
    await harness.newGame();
    harness.shown.link.post({ type: 'hidden', isHidden: true });
    await becomes(() => harness.page.locator('body :visible').count(), 0);
    await becomes(() => panel.evaluate(() => document.activeElement.tagName), 'BODY');
    await harness.press('Enter');
    harness.shown.link.post({ type: 'hidden', isHidden: false });
    await panel.hasFocus();
    assert.equal(harness.host.game.status, 'ready');
  });
});
