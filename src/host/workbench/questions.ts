import * as vscode from 'vscode';
import { realTime } from '../../base/time';
import type { Services } from '../services';

type ListOptions = Pick<vscode.QuickPick<never>, 'title' | 'placeholder' | 'matchOnDescription'>;
type BoxOptions = Pick<vscode.InputBox, 'title' | 'prompt' | 'value'>;

const LATE_FOCUS_MS = 2000;
/** News that a page has the focus may be from before the list showed. Then the page soon says that it has lost it. */
const BLUR_REPORT_MS = 100;

/**
 * Shows a list or a box, and resolves when it has closed.
 *
 * The editor hands a page the focus by a message, which arrives late if the page is loading or the machine is busy.
 * That would close a list which has opened meanwhile. So at first a list stays open, and takes the focus back.
 */
export async function showOverPages(input: vscode.QuickInput, { pages }: Services): Promise<void> {
  let ownHides = 0;
  const takeFocusBack = (): void => {
    if (!pages.withFocus) return;
    // Only showing it anew puts the focus in its text box. A list then needs its rows again.
    ownHides++;
    input.hide();
    if ('items' in input) Object.assign(input, { items: input.items });
    input.show();
  };
  let cancelCheck: (() => void) | undefined;
  const guard = pages.focused.on(({ byClick }) => {
    cancelCheck?.();
    if (byClick) input.hide();
    else cancelCheck = realTime.after(BLUR_REPORT_MS, takeFocusBack);
  });
  const cancelTimer = realTime.after(LATE_FOCUS_MS, () => {
    guard.dispose();
    input.ignoreFocusOut = false;
  });
  input.ignoreFocusOut = true;
  input.show();
  await new Promise<void>((resolve) => input.onDidHide(() => ownHides-- === 0 && resolve()));
  cancelTimer();
  cancelCheck?.();
  guard.dispose();
}

/**
 * Questions that follow one another. Each stays up until the next replaces it, or until `close`.
 * With `showQuickPick` and `showInputBox`, the editor gives the focus back to a page between two questions.
 */
export class Questions {
  private readonly shown: vscode.QuickInput[] = [];

  constructor(private readonly services: Services) {}

  /** Returns undefined if the player cancels. */
  pick<Item extends vscode.QuickPickItem>(items: Item[], options: ListOptions): Promise<Item | undefined> {
    const list = Object.assign(vscode.window.createQuickPick<Item>(), options, { items });
    return this.ask(list, () => list.selectedItems[0]);
  }

  /** Shows `refusal` for as long as `parse` gives undefined. Returns undefined if the player cancels. */
  type<Answer>(
    options: BoxOptions,
    parse: (text: string) => Answer | undefined,
    refusal: string,
  ): Promise<Answer | undefined> {
    const box = Object.assign(vscode.window.createInputBox(), options);
    box.onDidChangeValue((text) => (box.validationMessage = parse(text) === undefined ? refusal : undefined));
    return this.ask(box, () => parse(box.value));
  }

  close(): void {
    for (const input of this.shown) input.dispose();
  }

  private ask<Answer>(
    input: vscode.QuickInput & { onDidAccept: vscode.Event<void> },
    readAnswer: () => Answer | undefined,
  ): Promise<Answer | undefined> {
    this.shown.push(input);
    return new Promise((resolve) => {
      input.onDidAccept(() => {
        const answer = readAnswer();
        if (answer !== undefined) resolve(answer);
      });
      void showOverPages(input, this.services).then(() => resolve(undefined));
    });
  }
}
