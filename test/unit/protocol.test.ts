import assert from 'node:assert/strict';
import { decodeGreeting, encodeGreeting } from '../../src/protocol';
import { liveGame } from '../support/boards';

describe("a page's greeting", () => {
  it('carries the squares as bytes', () => {
    const game = liveGame(['..*.']);
    game.play('open', 0);
    const greeting = encodeGreeting({ id: 'a', messages: [{ type: 'game', game: game.snapshot }] });
    const [message] = decodeGreeting(greeting).messages;
    assert.deepEqual(message.type === 'game' && message.game.squares, Uint8Array.of(0, 1, 9, 9));
  });

  it('keeps markup as text', () => {
    const greeting = {
      id: 'a',
      messages: [{ type: 'problem' as const, title: '</script><!--', text: '\\<' }],
    };
    assert.doesNotMatch(encodeGreeting(greeting), /</);
    assert.deepEqual(decodeGreeting(encodeGreeting(greeting)), greeting);
  });
});
