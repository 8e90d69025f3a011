import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { giveWay } from '../../src/base/give-way';
import { writeOwnReplay } from '../../src/formats/own-replay';
import { categoriesIn, statisticsOf } from '../../src/records/statistics';
import { GAMES_FOLDER, listGames } from '../../src/storage/game-file';
import { playedGame } from '../support/games';
import { useHarness } from '../support/harness';
import { importInto } from '../support/transfers';
import { becomes, comesToMatch } from '../support/until';

describe('the statistics page', () => {
  const harness = useHarness();
  const { panel } = harness;
  const count = async (list?) => (await panel.history(list)).count();
  const [level, list] = ['Level and mode', 'Which games'].map((name) => () => panel.frame.getByLabel(name));

  /** One on each of the first days of 2020. */
  function importGames(length = 6) {
    const files = Array.from({ length }, (_, index) => index + 1).map((day) => [
      `${day}.msreplay`,
      writeOwnReplay(playedGame({ rows: 16, columns: 16, mines: 40 }, day), {
        player: 'Ada',
        startedAt: Date.UTC(2020, 0, day, 12),
      }),
    ]);
    return importInto(harness.parts, Object.fromEntries(files));
  }

  /** The level of the imported games, which is not the one played last. */
  async function chooseEarlierLevel() {
    await importGames();
    await harness.play('.*.', 1);
    await harness.run('showStatistics');
    await level().selectOption('Intermediate · Classic');
    await becomes(() => count(), 6);
  }

  /** As the host sent them before it heard of the player's choices. */
  async function receiveLate(records) {
    const message = { type: 'statistics', records, choices: {} };
    await panel.evaluate(`dispatchEvent(new MessageEvent('message', { data: ${JSON.stringify(message)} }))`);
  }

  it('invites a game while there is none', async () => {
    await harness.run('showStatistics');
    await panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
    await panel.button('New Game').click();
    await panel.grid.waitFor();
  });

  it('ends on the newer figures when those of many games take longer to work out', async () => {
    await harness.play('.*.', 1);
    await harness.run('showStatistics');
    await comesToMatch(() => panel.text('.summary'), /Games 1 /);
    const { library } = harness.parts;
    const [score] = await library.all();
    for (const length of [2000, 2]) {
      library.all = async () => Array(length).fill(score);
      library.changed.fire();
      await setImmediate();
    }
    // Pauses are taken in turn, so the page's own are over after these.
    for (let pauses = 0; pauses < 3; pauses++) await giveWay();
    await becomes(() => count(), 2);
    assert.match(await panel.text('.summary'), /Games 2 /);
  });

  it('gives imported games their times, and calls them games nowhere', async () => {
    await importGames();
    await harness.run('showStatistics');
    await becomes(() => count('Best times'), 6);
    await panel.frame.locator('.chart canvas').waitFor();
    assert.match(await panel.text('.summary'), /^Best time 29.66 s Imported 6 $/);
    assert.deepEqual(await panel.violations(), []);
  });

  it('is empty again once the last game has gone', async () => {
    await importGames();
    await harness.run('showStatistics');
    await becomes(() => count(), 6);
    const { library } = harness.parts;
    await library.remove(await library.all());
    await panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
  });

  it('opens with what the window knows, and then follows the files', async () => {
    await importGames(20);
    const { files } = harness.parts.storage.store;
    await files.remove([...(await listGames(files)).values()][0][0]);
    const { list } = files;
    let allowListing;
    const listingAllowed = new Promise((resolve) => (allowListing = resolve));
    files.list = async (folder) => {
      if (folder === GAMES_FOLDER) await listingAllowed;
      return list.call(files, folder);
    };
    await harness.run('showStatistics');
    await becomes(() => count(), 20);
    allowListing();
    await becomes(() => count(), 19);
  });

  it('keeps a choice that crossed new statistics on its way', async () => {
    await importGames();
    await harness.run('showStatistics');
    await panel.history();
    await list().selectOption('speed');
    const [category] = categoriesIn(await harness.parts.library.all());
    const records = { category, categories: [category], statistics: statisticsOf([]) };
    await receiveLate(records);
    assert.equal(await list().inputValue(), 'speed');
  });

  it('opens on the level that was played last', async () => {
    await harness.play('.*.', 1);
    await importGames();
    await harness.run('showStatistics');
    await becomes(() => level().inputValue(), '1x3x1');
    assert.match(await level().innerText(), /^Intermediate/);
  });

  it("says the chart's best time as it is, also below the least that the scale has", async () => {
    await importGames();
    await harness.run('showStatistics');
    await panel.frame.locator('.chart canvas').waitFor();
    const categories = categoriesIn(await harness.parts.library.all());
    const statistics = { ...statisticsOf([]), times: { dates: [0, 1], timesMs: [50, 7_200_000] } };
    await becomes(async () => {
      await receiveLate({ category: categories[0], categories, statistics });
      return /the best 0\.05 s/.test(await panel.frame.locator('.chart').getAttribute('aria-label'));
    }, true);
  });

  it('keeps the figure that a list is ranked by in a narrow pane', async () => {
    await importGames();
    await harness.run('showStatistics');
    await panel.history('speed');
    await harness.resize({ width: 300, height: 640 });
    await becomes(() => panel.frame.getByRole('columnheader').allInnerTexts(), ['Rank', '3BV/s']);
  });

  it('comes back from a review to the row of its game', async () => {
    await importGames(20);
    await harness.run('showStatistics');
    const statistics = harness.editor.shown;
    const link = (await panel.history()).nth(17).getByRole('button');
    const name = await link.getAttribute('aria-label');
    await link.press('Enter');
    await panel.frame.getByRole('slider').waitFor();
    harness.editor.show(statistics);
    await harness.shows();
    await becomes(() => panel.evaluate('document.activeElement.ariaLabel'), name);
  });

  it('keeps a level that is chosen while the figures of another arrive', async () => {
    await chooseEarlierLevel();
    const categories = categoriesIn(await harness.parts.library.all());
    const records = { category: categories[1], categories, statistics: statisticsOf([]) };
    await receiveLate(records);
    assert.equal(await level().inputValue(), categories[0].key);
  });

  it('shows the level that is chosen, and another once that has no games', async () => {
    await chooseEarlierLevel();
    const { library } = harness.parts;
    await library.remove((await library.all()).filter(({ importId }) => importId));
    await becomes(() => count(), 1);
    assert.equal(await level().inputValue(), '1x3x1');
  });

  it('keeps what is unfolded, finds a game there, and shows where its time went', async () => {
    await importGames();
    await harness.run('showStatistics');
    const games = await panel.history();
    await list().selectOption('time');
    await harness.hideAndShow();
    await becomes(() => games.count(), 6);
    assert.equal(await list().inputValue(), 'time');
    await games.first().getByRole('button').click();
    await panel.frame.locator('svg.pace').waitFor();
    const box = await panel.grid.boundingBox();
    await panel.button('Time per Square').click();
    await comesToMatch(() => panel.text('header'), /Imported.*Ada/);
    await panel.frame.locator('.sign.heat').first().waitFor();
    await panel.frame.getByRole('slider').press('Home');
    await becomes(() => panel.text('.time'), '0.00 s');
    assert.deepEqual(await panel.grid.boundingBox(), box);
    assert.deepEqual(await panel.violations(), []);
  });
});
