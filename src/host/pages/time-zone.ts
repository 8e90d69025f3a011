import * as v from 'valibot';
import * as vscode from 'vscode';
import { realTime } from '../../base/time';
import { isTimeZone } from '../../engine/days';
import { pageHtml } from '../../presenters/page-html';
import { TIME_ZONE } from '../../protocol/page';
import { titles } from '../../text/editor';
import { WEBVIEW_OPTIONS } from './tabs';

const message = v.object({ type: v.literal(TIME_ZONE), timeZone: v.string() });
const LONGEST_WAIT_MS = 5000;
const ASKING_SCRIPT = `acquireVsCodeApi().postMessage({ type: '${TIME_ZONE}', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone })`;

/** The player's time zone. On a server the extension's own is often UTC, and only a page knows the player's. */
export class PlayerTimeZone {
  private name?: string;
  private asking?: Promise<void>;

  constructor(private readonly extension: vscode.Extension<unknown>) {}

  /** Every page says it once it has loaded. Returns whether `data` was that message. */
  receive(data: unknown): boolean {
    if (!v.is(message, data)) return false;
    this.name = data.timeZone;
    return true;
  }

  /** Undefined stands for this machine's. On a server where no page has been open, an empty one opens for a moment. */
  async get(): Promise<string | undefined> {
    const isOnServer =
      vscode.env.remoteName !== undefined && this.extension.extensionKind === vscode.ExtensionKind.Workspace;
    if (isOnServer && this.name === undefined) await (this.asking ??= this.ask());
    // A browser may know zones that the server does not.
    return this.name !== undefined && isTimeZone(this.name) ? this.name : undefined;
  }

  private ask(): Promise<void> {
    const place = { viewColumn: vscode.ViewColumn.Active, preserveFocus: true };
    const panel = vscode.window.createWebviewPanel(
      'minesweeper.timeZone',
      titles.game(),
      place,
      WEBVIEW_OPTIONS,
    );
    const cancelWait = realTime.after(LONGEST_WAIT_MS, () => void panel.dispose());
    panel.webview.onDidReceiveMessage((data) => this.receive(data) && void panel.dispose());
    panel.webview.html = pageHtml({ script: ASKING_SCRIPT, style: '' }, { tag: 'en', translations: {} }, []);
    return new Promise<void>((resolve) => panel.onDidDispose(resolve)).finally(cancelWait);
  }
}
