import type * as vscode from 'vscode';
import type { Disposable } from '../../base/disposable';

/** Where a page is shown: in a tab, which is one as it stands, or in a view of the side bar or the panel. */
export interface Surface {
  readonly webview: vscode.Webview;
  readonly visible: boolean;
  readonly active: boolean;
  onDidChangeViewState(listener: () => void): Disposable;
  onDidDispose(listener: () => void): Disposable;
  reveal(): void;
}

export function surfaceOf(view: vscode.WebviewView): Surface {
  return {
    webview: view.webview,
    get visible() {
      return view.visible;
    },
    // The editor does not tell. The page says so when it gets the focus.
    active: false,
    onDidChangeViewState: (listener) => view.onDidChangeVisibility(listener),
    onDidDispose: (listener) => view.onDidDispose(listener),
    reveal: () => view.show(),
  };
}
