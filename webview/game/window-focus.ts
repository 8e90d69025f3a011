/**
 * Calls `listener` when the page gets the focus back from another window, not from elsewhere in the editor.
 * The page can tell: it keeps its active element when the whole window loses the focus, and not otherwise.
 */
export function onWindowReturn(listener: () => void): void {
  let hasLeftWindow = false;
  window.addEventListener('blur', () => {
    // The active element settles after the event.
    setTimeout(() => (hasLeftWindow = document.activeElement !== document.body));
  });
  window.addEventListener('focus', () => {
    if (hasLeftWindow) listener();
  });
}
