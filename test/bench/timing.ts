import { eventually } from '../support/until';

/** Times a click in the page: from the release until the squares are updated, and until they are painted. */
export async function timedClick(panel, square) {
  const point = await panel.centre(square);
  await panel.evaluate(`window.timing = new Promise((resolve) => {
    let released;
    addEventListener('mouseup', () => (released = performance.now()), { once: true, capture: true });
    new MutationObserver((_, observer) => {
      const updated = performance.now() - released;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve({ updated, painted: performance.now() - released })));
    }).observe(document.querySelector('[role="grid"]'), { subtree: true, attributeFilter: ['data-state'] });
  }), 0`);
  await panel.editor.page.mouse.move(...point);
  // As in real play, the press is drawn before the release.
  await panel.editor.page.mouse.click(...point, { delay: 50 });
  return panel.evaluate('window.timing');
}

/** The safe squares of the game on the board, from its saved file. */
export async function safeSquares(editor) {
  const id = await editor.panel.gameId();
  const hex = await eventually(() => /"layout":"(\w+)"/.exec(editor.storedTexts(id).join())[1]);
  const bits = [...Buffer.from(hex, 'hex')].flatMap((byte) => [...byte.toString(2).padStart(8, '0')]);
  return [...bits.keys()].filter((square) => bits[square] === '0');
}
