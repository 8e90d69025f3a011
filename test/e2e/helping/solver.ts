import assert from 'node:assert/strict';
import { followHints } from '../../support/hints';
import { becomes, comesToMatch } from '../../support/until';

export default function (editor) {
  const { panel } = editor;

  it('wins a no-guess Expert game by following hints alone', async () => {
    await editor.newGame();
    await panel.button('Expert · Classic').click();
    await editor.quickRow('Turn No-Guess Boards On').click();
    await panel.button('Expert · No-guess').waitFor();
    await panel.hasFocus();
    assert.equal(editor.savedSettings()['minesweeper.noGuess'], true);
    assert.equal(await followHints(editor), 'won');
    assert.match(await panel.result.textContent(), /Assisted/);
  });

  it('marks the numbers first and then the answer, with places for a screen reader alone', async () => {
    const marks = () => Promise.all([0, 1].map((square) => panel.cell(square).getAttribute('data-hint')));
    await editor.playPasted('.*..*.*.');
    await panel.click(0);
    await panel.click(2);
    await editor.run('Minesweeper: Hint');
    await comesToMatch(() => panel.spoken(), /^All mines: Look at the marked number \(row 1, column 1\)/);
    assert.deepEqual(await marks(), ['clue', null]);
    await panel.button('Show the Answer (?)').click();
    await comesToMatch(() => panel.spoken(), /So this square \(row 1, column 2\) is a mine/);
    assert.deepEqual(await marks(), ['clue', 'mine']);
    assert.doesNotMatch(await panel.text('.help'), /row|column/);
  });

  it('lays the odds over the hidden squares, and keeps them current', async () => {
    await editor.run('Minesweeper: Toggle Probabilities');
    await becomes(() => panel.cell(4).getAttribute('aria-label'), 'hidden, risk 50%');
    await editor.hasTicked();
    assert.match(await panel.text('.odds-legend'), /50% on every square without a figure/);
    assert.equal(await panel.cell(4).getAttribute('data-risk'), null);
    assert.deepEqual(await panel.violations(), []);
    await panel.click(3);
    await becomes(() => panel.cell(4).getAttribute('data-risk'), '100');
    assert.equal(await panel.frame.locator('[data-hint]').count(), 0);
  });

  it('shows a long deal, lets it be cancelled, and offers a classic board when none is found', async () => {
    await editor.setSettings({
      'minesweeper.rows': 30,
      'minesweeper.columns': 30,
      'minesweeper.mines': 650,
      'minesweeper.noGuess': true,
    });
    await editor.newGame();
    // The deal gives up by itself, so the page clicks Cancel the moment that it shows.
    await panel.evaluate(() => {
      new MutationObserver((_, observer) => {
        const cancel = document.querySelector<HTMLElement>('.progress button');
        if (!cancel) return;
        observer.disconnect();
        document.body.dataset.cancelled = cancel.parentElement.textContent;
        cancel.click();
      }).observe(document.body, { subtree: true, childList: true });
    });
    await panel.cell(31).click();
    await comesToMatch(() => panel.frame.locator('body').getAttribute('data-cancelled'), /^Dealing a board/);
    await becomes(() => panel.frame.locator('.help').innerText(), '');

    await panel.cell(31).click();
    await panel.frame.locator('.help').getByText('No no-guess board of 30×30, 650 mines was found').waitFor();
    await panel.button('Play a Classic Board').click();
    await becomes(() => panel.state(31), '0');
    await panel.button('30×30, 650 mines · Classic').waitFor();
  });
}
