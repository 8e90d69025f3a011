import type * as vscode from 'vscode';
import type { Disposable } from '../../base/disposable';
import type { Signal } from '../../base/signal';
import type { ActiveView, Content, View } from '../active-view';

/** Lets commands find a tab whose content never changes, until the returned subscriptions are disposed of. */
export function addTabView(
  activeView: ActiveView,
  panel: vscode.WebviewPanel,
  pageFocused: Signal,
  content: Content,
): Disposable[] {
  const view: View = {
    content,
    get isVisible() {
      return panel.visible;
    },
    reveal: () => panel.reveal(),
  };
  activeView.update(view, panel.active);
  return [
    pageFocused.on(() => activeView.update(view, true)),
    panel.onDidChangeViewState(() => activeView.update(view, panel.active)),
    { dispose: () => activeView.remove(view) },
  ];
}
