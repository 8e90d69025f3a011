import assert from 'node:assert/strict';
import { endingIn } from './player';
import { eventually } from './until';

/** Asks for hints with `?` and does as they say by key, until the game ends or `limit` are followed. */
export async function followHints(editor, limit = Infinity) {
  const { panel } = editor;
  const look = () =>
    panel.evaluate(() => ({
      kind: document.querySelector('[data-hint]:not([data-hint="clue"])')?.getAttribute('data-hint'),
      name: document.querySelector('.help .card')?.textContent,
      alert: document.querySelector('.result .outcome')?.textContent ?? '',
    }));
  await editor.burst(['Home', '?']);
  for (let followed = 0, last; followed < limit; followed++) {
    const { kind, name, alert } = await eventually(async () => {
      const seen = await look();
      assert.ok((seen.kind && seen.name !== last) || seen.alert, 'a hint or the end shows');
      return seen;
    });
    if (alert) return endingIn(alert);
    assert.notEqual(kind, 'guess');
    // The hint has put the cursor on its square.
    await editor.burst([kind === 'mine' ? 'f' : 'Enter', '?']);
    last = name;
  }
  return undefined;
}
