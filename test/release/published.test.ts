import assert from 'node:assert/strict';
import { join } from 'node:path';
import { packageAs } from '../../scripts/release/stage.mjs';
import { useEditor } from '../support/editor';
import { oldBeginnerGames, writeFiles } from '../support/games';
import { comesToMatch } from '../support/until';

const PUBLISHED = { publisher: 'test', name: 'published-minesweeper', folder: join('out', 'published') };

describe('a published build', () => {
  let vsix;
  before(async () => (vsix = await packageAs(PUBLISHED)));

  async function showsGames(editor, count) {
    await editor.run('Minesweeper: Show Statistics');
    await comesToMatch(() => editor.panel.text('.summary'), new RegExp(`Games ${count} `));
  }

  describe('beside the games of an old local build', () => {
    const editor = useEditor({
      get vsix() {
        return vsix;
      },
      prepare: ({ ownStorage }) => writeFiles(ownStorage, oldBeginnerGames(300)),
    });

    it('takes them in by itself', async () => {
      await showsGames(editor, 300);
      assert.equal(editor.installation.stored('games').length, 300);
    });

    it('does not bring them back once they are cleared', async () => {
      await editor.run('Minesweeper: Clear Statistics');
      await editor.confirm('Clear');
      await editor.panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
      await editor.reload();
      await editor.panel.frame.getByRole('heading', { name: 'No finished games yet' }).waitFor();
    });
  });

  describe('beside a local build', () => {
    const editor = useEditor({ prepare: (installation) => installation.install(vsix) });
    const { panel } = editor;

    it('leaves that working, and takes over with the games played until then', async () => {
      await editor.playPasted('.*.');
      for (const square of [0, 2]) await panel.click(square);
      await editor.hasSaved(await panel.gameId(), /"open",2,/);
      await editor.run('View: Close All Editors');

      await editor.run('Notifications: Show Notifications');
      const reloaded = editor.page.waitForEvent('load');
      await editor.page.getByRole('button', { name: /Remove the Local Package/ }).click();
      await reloaded;
      await editor.hasLoaded();
      await showsGames(editor, 1);
      assert.equal(await editor.notification('installed twice').count(), 0);
    });
  });
});
