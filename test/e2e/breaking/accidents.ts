import assert from 'node:assert/strict';
import { becomes, eventually } from '../../support/until';

export default function (editor) {
  const { panel } = editor;
  const opened = async () => (await panel.states()).filter((state) => state !== 'hidden').length;

  it('opens nothing with the click that closes the list of levels', async () => {
    await editor.newGame();
    await panel.button('Beginner · Classic').click();
    await editor.quickRow('Expert').waitFor();
    await editor.page.mouse.click(...(await panel.centre(60)));
    await editor.quickInput.waitFor({ state: 'hidden' });
    await panel.settled(0);
    assert.equal(await opened(), 0);
  });
}
