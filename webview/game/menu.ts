import { toolButton } from '../shared/dom';

/**
 * A button that opens the game's menu. The menu is the editor's own, with the items of `webview/context` in
 * package.json, and a page opens it by raising a context menu event.
 */
export function menuButton(label: string, markup: string, focusBoard: () => void): HTMLButtonElement {
  const node = toolButton(label, markup, () => {
    const { left, bottom } = node.getBoundingClientRect();
    focusBoard();
    node.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, clientX: left, clientY: bottom }));
  });
  node.ariaHasPopup = 'menu';
  node.dataset.vscodeContext = JSON.stringify({
    minesweeperMenu: true,
    preventDefaultContextMenuItems: true,
  });
  return node;
}
