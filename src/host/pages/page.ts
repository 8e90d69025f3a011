import * as v from 'valibot';
import { Disposables, type Disposable } from '../../base/disposable';
import { Signal } from '../../base/signal';
import { FOCUSED, PING, type Message } from '../../protocol/page';
import type { Services } from '../services';
import { showFailures } from '../workbench/notifications';
import { readPage, type PageName } from './bundles';
import { pageHtml } from './page-html';
import type { Surface } from './surface';
import { WEBVIEW_OPTIONS } from './tabs';

const commonMessage = v.object({ type: v.picklist([PING.type, FOCUSED.type]) });

interface PageSpec<Incoming> {
  name: PageName;
  /** A message that does not fit this is dropped. */
  schema: v.GenericSchema<unknown, Incoming>;
  receive(message: Incoming): unknown;
}

/** One of our pages in a webview, and the checked channel to it. */
export class Page<Incoming, Outgoing extends Message> {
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
    private readonly spec: PageSpec<Incoming>,
  ) {
    surface.webview.options = WEBVIEW_OPTIONS;
    this.own(
      surface.webview.onDidReceiveMessage((data: unknown) => this.receive(data)),
      surface.onDidDispose(() => {
        this.isClosed = true;
        this.subscriptions.dispose();
      }),
    );
    void showFailures(() => this.load());
  }

  /** Disposes of the subscriptions when the page closes. */
  own(...subscriptions: Disposable[]): void {
    this.subscriptions.add(...subscriptions);
  }

  /** A hidden page is destroyed, and asks for everything again when it returns. */
  post(message: Outgoing): void {
    if (this.isClosed || !this.surface.visible) return;
    if (this.initialMessages) this.initialMessages.set(message.type, message);
    else void this.surface.webview.postMessage(message).then((isPosted) => isPosted || this.vanished.fire());
  }

  private async load(): Promise<void> {
    const code = await readPage(this.services.extensionUri, this.spec.name);
    const messages = [...(this.initialMessages?.values() ?? [])];
    this.initialMessages = undefined;
    if (!this.isClosed) this.surface.webview.html = pageHtml(code, this.services.language, messages);
  }

  private receive(data: unknown): void {
    if (this.services.timeZone.receive(data)) return;
    const message = v.safeParse(this.spec.schema, data);
    if (message.success) {
      void showFailures(() => this.spec.receive(message.output));
    } else if (v.is(commonMessage, data)) {
      void this.surface.webview.postMessage(PING);
      if (data.type === PING.type) return;
      this.focused.fire();
      this.services.playerReturned.fire();
    }
  }
}
