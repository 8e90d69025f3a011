import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Disposable } from '../play/signal';
import { GAME_REQUESTS, PAGE_COMMANDS, type HostMessage, type PageMessage } from '../protocol';
import { readPage, type PageName } from './bundles';
import { showFailures } from './failures';
import { pageHtml } from './page-html';

const OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const pageMessage: v.GenericSchema<PageMessage> = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'reopen']) }),
  v.object({ type: v.picklist(['wantOdds', 'practise']), moves: index }),
  v.object({ type: v.literal('review'), gameId: v.string() }),
  v.object({ type: v.literal('command'), command: v.picklist(PAGE_COMMANDS) }),
  v.object({ type: v.literal('chooseGroup'), group: v.string() }),
  v.object({
    type: v.literal('move'),
    gameId: v.string(),
    gesture: v.picklist(['open', 'openOrChord', 'chord', 'flag']),
    square: index,
  }),
  v.object({ type: v.literal('request'), request: v.picklist(GAME_REQUESTS) }),
]);

/** One of our pages in a webview, and the checked channel to it. */
export class Page {
  private readonly subscriptions: Disposable[] = [];
  private closed = false;
  /** Until the HTML is set, the latest message of each type. They travel in it. */
  private greeting? = new Map<HostMessage['type'], HostMessage>();

  constructor(
    readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    name: PageName,
    receive: (message: PageMessage) => unknown,
  ) {
    const handle = (message: PageMessage): unknown => {
      if (message.type === 'command') return vscode.commands.executeCommand(`minesweeper.${message.command}`);
      if (message.type === 'review')
        return vscode.commands.executeCommand('minesweeper.reviewGame', message.gameId);
      return receive(message);
    };
    panel.webview.options = OPTIONS;
    this.own(
      panel.webview.onDidReceiveMessage((data: unknown) => {
        const message = v.safeParse(pageMessage, data);
        if (message.success) void showFailures(() => handle(message.output));
      }),
      panel.onDidDispose(() => {
        this.closed = true;
        for (const subscription of this.subscriptions) subscription.dispose();
      }),
    );
    void showFailures(async () => {
      const code = await readPage(extensionUri, name);
      if (!this.closed) panel.webview.html = pageHtml(code, [...(this.greeting?.values() ?? [])]);
      this.greeting = undefined;
    });
  }

  /** Disposes of the subscriptions when the page closes. */
  own(...subscriptions: Disposable[]): void {
    this.subscriptions.push(...subscriptions);
  }

  /** A hidden page is destroyed, and asks for everything again when it returns. */
  post(message: HostMessage): void {
    if (this.closed || !this.panel.visible) return;
    if (this.greeting) this.greeting.set(message.type, message);
    else void this.panel.webview.postMessage(message);
  }
}

/** With its options from the start, since changing them makes the editor load the page once more. */
export function createPanel(viewType: string, title: string): vscode.WebviewPanel {
  return vscode.window.createWebviewPanel(viewType, title, vscode.ViewColumn.Active, OPTIONS);
}

/** The game that a restored page says it was showing. */
export function gameIdIn(state: unknown): string | undefined {
  return v.is(v.object({ gameId: v.string() }), state) ? state.gameId : undefined;
}

export function tabIcon(extensionUri: vscode.Uri): { light: vscode.Uri; dark: vscode.Uri } {
  return {
    light: vscode.Uri.joinPath(extensionUri, 'media', 'tab-light.svg'),
    dark: vscode.Uri.joinPath(extensionUri, 'media', 'tab-dark.svg'),
  };
}
