import * as v from 'valibot';
import type * as vscode from 'vscode';
import { Disposables, type Disposable } from '../../base/disposable';
import { Signal } from '../../base/signal';
import { pageHtml } from '../../presenters/page-html';
import { CallLine } from '../../presenters/call-line';
import { deliver, type PageLink, type Presenter } from '../../presenters/presenter';
import { BLURRED, FOCUSED, PING, type Message, type ToEveryPage } from '../../protocol/page';
import type { Services } from '../services';
import { showFailures } from '../workbench/notifications';
import { readPage, type PageName } from './bundles';
import type { OpenPage } from './pages';
import type { Surface } from './surface';
import { setTabIcon, WEBVIEW_OPTIONS } from './tabs';

const focusMessage = v.object({ type: v.literal(FOCUSED), byClick: v.boolean() });
const absenceMessage = v.object({ type: v.picklist([BLURRED, 'ready']) });

/** One of our pages in a webview. */
export class Page implements PageLink<Message>, OpenPage {
  readonly focused = new Signal();
  /** A message found no page. The editor destroys one without any event when a maximised panel hides it. */
  readonly vanished = new Signal();
  private readonly subscriptions = new Disposables();
  private isClosed = false;
  private isFocused = false;
  /** Until the HTML is set, the latest message of each type. They travel in it. */
  private initialMessages? = new Map<string, Message>();

  constructor(
    private readonly surface: Surface,
    private readonly services: Services,
    name: PageName,
  ) {
    surface.webview.options = WEBVIEW_OPTIONS;
    if (this.isTab) setTabIcon(surface as vscode.WebviewPanel, services.extension.extensionUri);
    services.pages.open.add(this);
    services.pages.askedFor.fire();
    let wasVisible = surface.visible;
    this.own(
      services.pages.hiddenChanged.on(() => this.postHidden()),
      surface.onDidChangeViewState(() => {
        if (surface.visible && !wasVisible) services.pages.askedFor.fire();
        wasVisible = surface.visible;
        this.isFocused &&= wasVisible;
      }),
    );
    surface.onDidDispose(() => {
      this.isClosed = true;
      services.pages.open.delete(this);
      this.subscriptions.dispose();
    });
    this.attempt(() => this.load(name));
  }

  get isVisible(): boolean {
    return !this.isClosed && this.surface.visible;
  }

  get isTab(): boolean {
    return 'viewColumn' in this.surface;
  }

  get hasFocus(): boolean {
    return this.isFocused && this.isVisible;
  }

  /** A tab counts as visible also while a maximised part hides it, but then no message reaches it. */
  async isInSight(): Promise<boolean> {
    const isInSight = this.isVisible && (await this.surface.webview.postMessage(PING));
    this.isFocused &&= isInSight;
    return isInSight;
  }

  reveal(): void {
    this.surface.reveal();
  }

  /** Hands the page's messages to `presenter`, and returns that. */
  connect<P extends Presenter<unknown>>(presenter: P): P {
    const { timeZone, playerReturned, pages } = this.services;
    const callLine = new CallLine(this, this.services);
    const receive = (data: unknown): void => {
      if (timeZone.receive(data)) return;
      this.attempt(() => deliver(data, presenter, (message) => this.post(message)));
      callLine.receive(data);
      if (v.is(absenceMessage, data)) this.isFocused = false;
      if (v.is(absenceMessage, data) && pages.isHidden) this.postHidden();
      if (!v.is(focusMessage, data)) return;
      if (data.byClick) pages.askedFor.fire();
      this.isFocused = true;
      this.focused.fire();
      pages.focused.fire(data);
      playerReturned.fire();
    };
    this.own(this.surface.webview.onDidReceiveMessage(receive));
    return presenter;
  }

  own(...subscriptions: Disposable[]): void {
    this.subscriptions.add(...subscriptions);
  }

  attempt(action: () => unknown): void {
    void showFailures(action);
  }

  post(message: Message): void {
    if (!this.isVisible) return;
    if (this.initialMessages) this.initialMessages.set(message.type, message);
    else void this.surface.webview.postMessage(message).then((isPosted) => isPosted || this.vanished.fire());
  }

  private postHidden(): void {
    this.post({ type: 'hidden', isHidden: this.services.pages.isHidden } satisfies ToEveryPage as Message);
  }

  private async load(name: PageName): Promise<void> {
    const code = await readPage(this.services.extension.extensionUri, name);
    const messages = [...(this.initialMessages?.values() ?? [])];
    this.initialMessages = undefined;
    if (!this.isClosed) this.surface.webview.html = pageHtml(code, this.services.language, messages);
  }
}
