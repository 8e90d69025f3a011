// The page's end of the channel to the extension host.
import {
  decodeInitialMessages,
  FOCUSED,
  INITIAL_MESSAGES_ID,
  PING,
  TIME_ZONE,
  type Message,
  type Reply,
} from '../../src/protocol/page';
import { useLanguage } from '../../src/text/language';
import { playerTimeZone } from './system';
import { expectAnswer, noteAnswer } from './watchdog';

declare function acquireVsCodeApi(): {
  postMessage(message: object): void;
  getState(): { initialMessagesId?: string } | undefined;
  setState(state: object): void;
};

const api = acquireVsCodeApi();
const initial = decodeInitialMessages(document.getElementById(INITIAL_MESSAGES_ID)?.textContent ?? '');
// On import, so that the language is set before any part of a page is built.
useLanguage(initial.language);

/** `Kept` is what the page keeps while the editor has destroyed it. All else comes from the host again. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Each page names its messages once.
export class Host<Incoming extends Message, Outgoing extends Message, Kept = object, Replies = object> {
  private readonly awaitedReplies = new Map<number, (value: never) => void>();
  private requestCount = 0;

  get kept(): Partial<Kept> {
    return (api.getState() ?? {}) as Partial<Kept>;
  }

  keep(change: Partial<Kept>): void {
    api.setState({ ...this.kept, ...change });
  }

  send(message: Outgoing | { type: typeof FOCUSED; byClick: boolean }): void {
    api.postMessage(message);
    expectAnswer(() => api.postMessage(PING));
  }

  /** Sends a message, and waits for the host's reply to it. That is undefined if the host has failed. */
  ask<Type extends keyof Replies>(message: Outgoing & { type: Type }): Promise<Replies[Type] | undefined> {
    const requestId = ++this.requestCount;
    this.send({ ...message, requestId });
    return new Promise((resolve) => this.awaitedReplies.set(requestId, resolve));
  }

  /** Hands `receive` the messages that came with the page, and all later ones. */
  listen(receive: (message: Incoming) => void): void {
    window.addEventListener('message', ({ data }: MessageEvent<Message>) => {
      noteAnswer();
      if (data.type === 'reply') this.receiveReply(data as Reply);
      else if (data.type !== PING.type) receive(data as Incoming);
    });
    window.addEventListener('focus', () =>
      this.send({ type: FOCUSED, byClick: document.documentElement.matches(':active') }),
    );
    // Finding it out loads the browser's tables of time zones, so the first paint goes first.
    requestAnimationFrame(() =>
      setTimeout(() => api.postMessage({ type: TIME_ZONE, timeZone: playerTimeZone() })),
    );
    // A page that comes back from hiding has the same HTML, and by then the messages in it are out of date.
    if (initial.id === api.getState()?.initialMessagesId) return;
    api.setState({ ...this.kept, initialMessagesId: initial.id });
    for (const message of initial.messages) receive(message as Incoming);
  }

  private receiveReply({ requestId, value }: Reply): void {
    this.awaitedReplies.get(requestId)?.(value as never);
    this.awaitedReplies.delete(requestId);
  }
}
