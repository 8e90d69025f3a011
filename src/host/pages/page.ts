import * as v from 'valibot';
import { Disposables, type Disposable } from '../../base/disposable';
import { Signal } from '../../base/signal';
import { pageHtml } from '../../presenters/page-html';
import { deliver, type PageLink, type Presenter } from '../../presenters/presenter';
import { FOCUSED, type Message } from '../../protocol/page';
import type { Services } from '../services';
import { showFailures } from '../workbench/notifications';
import { readPage, type PageName } from './bundles';
import type { Surface } from './surface';
import { WEBVIEW_OPTIONS } from './tabs';

const focusMessage = v.object({ type: v.literal(FOCUSED), byClick: v.boolean() });

/** One of our pages in a webview. */
export class Page implements PageLink<Message> {
  readonly focused = new Signal();
  /** A message found no page. The editor destroys one without any event when a maximised panel hides it. */
  readonly vanished = new Signal();
  private readonly subscriptions = new Disposables();
  private isClosed = false;
  /** Until the HTML is set, the latest message of each type. They travel in it. */
  private initialMessages? = new Map<string, Message>();

  constructor(
    private readonly surface: Surface,
    private readonly services: Services,
    name: PageName,
  ) {
    surface.webview.options = WEBVIEW_OPTIONS;
    surface.onDidDispose(() => {
      this.isClosed = true;
      this.subscriptions.dispose();
    });
    this.attempt(() => this.load(name));
  }

  get isVisible(): boolean {
    return !this.isClosed && this.surface.visible;
  }

  /** Hands the page's messages to `presenter`, and returns that. */
  connect<P extends Presenter<unknown>>(presenter: P): P {
    const { timeZone, playerReturned, pageFocused } = this.services;
    const receive = (data: unknown): void => {
      if (timeZone.receive(data)) return;
      this.attempt(() => deliver(data, presenter, (message) => this.post(message)));
      if (!v.is(focusMessage, data)) return;
      this.focused.fire();
      pageFocused.fire(data);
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

  private async load(name: PageName): Promise<void> {
    const code = await readPage(this.services.extension.extensionUri, name);
    const messages = [...(this.initialMessages?.values() ?? [])];
    this.initialMessages = undefined;
    if (!this.isClosed) this.surface.webview.html = pageHtml(code, this.services.language, messages);
  }
}
