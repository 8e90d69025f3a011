import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Disposable } from '../play/signal';
import { GAME_REQUESTS, PAGE_COMMANDS, type HostMessage, type PageMessage } from '../protocol';
import { showFailures } from './failures';

type PageName = 'game' | 'statistics' | 'review' | 'problem';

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
      const html = await htmlOf(name, extensionUri);
      if (!this.closed) panel.webview.html = html;
    });
  }

  /** Disposes of the subscriptions when the page closes. */
  own(...subscriptions: Disposable[]): void {
    this.subscriptions.push(...subscriptions);
  }

  /** A hidden page is destroyed, and asks for everything again when it returns. */
  post(message: HostMessage): void {
    if (!this.closed && this.panel.visible) void this.panel.webview.postMessage(message);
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

export async function readBundle(extensionUri: vscode.Uri, file: string): Promise<string> {
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', file));
  return new TextDecoder().decode(bytes);
}

/** The script and the style are inlined: the page then starts without a request, and may make none. */
async function htmlOf(name: PageName, extensionUri: vscode.Uri): Promise<string> {
  const [script, style] = await Promise.all([
    readBundle(extensionUri, `${name}.js`),
    readBundle(extensionUri, `${name}.css`),
  ]);
  const nonce = bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
  const policy = `default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Minesweeper</title>
<style nonce="${nonce}">${style}</style>
</head>
<body><script nonce="${nonce}">${script}</script></body>
</html>`;
}
