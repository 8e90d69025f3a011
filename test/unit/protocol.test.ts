import assert from 'node:assert/strict';
import { decodeInitialMessages, encodeInitialMessages } from '../../src/protocol/page';
import { liveGame } from '../support/boards';

describe("a page's initial messages", () => {
  it('carry the squares as bytes', () => {
    const game = liveGame(['..*.']);
    game.play('open', 0);
    const initial = encodeInitialMessages({ id: 'a', messages: [{ type: 'game', game: game.snapshot }] });
    const [message] = decodeInitialMessages(initial).messages;
    assert.deepEqual(message.type === 'game' && message.game.squares, Uint8Array.of(0, 1, 9, 9));
  });

  it('keep markup as text', () => {
    const initial = {
      id: 'a',
      messages: [{ type: 'problem' as const, fileName: '</script><!--', cause: '\\<' }],
    };
    assert.doesNotMatch(encodeInitialMessages(initial), /</);
    assert.deepEqual(decodeInitialMessages(encodeInitialMessages(initial)), initial);
  });
});
