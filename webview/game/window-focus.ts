/**
 * In a browser, VS Code does not notice its window losing the focus while one of our pages has it.
 * The page can: it keeps its active element then, and loses it when the focus only moves within the window.
 */
export function watchWindowFocus(listener: (focused: boolean) => void): void {
  window.addEventListener('focus', () => listener(true));
  window.addEventListener('blur', () => {
    // The active element settles after the event.
    setTimeout(() => {
      if (!document.hasFocus() && document.activeElement !== document.body) listener(false);
    });
  });
}
