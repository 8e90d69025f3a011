/**
 * Shows a dialog over the board, unless one is there already. `onToggle` is called once it has opened, and once it
 * has closed. Returns the way to close it.
 */
export function showDialog(
  dialog: HTMLDialogElement,
  onToggle: (isOpen: boolean) => void,
): (() => void) | undefined {
  if (document.querySelector('dialog')) return undefined;
  // The `close` event comes late, and a key that is pressed meanwhile would miss the board.
  const dismiss = (): void => {
    if (!dialog.isConnected) return;
    dialog.close();
    dialog.remove();
    onToggle(false);
  };
  dialog.setAttribute('closedby', 'any');
  for (const type of ['cancel', 'close']) dialog.addEventListener(type, dismiss);
  document.body.append(dialog);
  dialog.showModal();
  onToggle(true);
  return dismiss;
}
