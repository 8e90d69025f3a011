import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A modal dialog, which is open for as long as it is drawn. */
export function Dialog({
  look = '',
  onClose,
  ...props
}: ComponentProps<'dialog'> & { look?: string; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The `close` event comes late, and a key that is pressed meanwhile would miss the board. So `cancel` counts too.
  return (
    <dialog
      ref={dialog}
      class={`card ${look}`}
      closedby="any"
      onCancel={onClose}
      onClose={onClose}
      {...props}
    />
  );
}
