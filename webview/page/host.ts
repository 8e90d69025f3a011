// The page's end of the channel to the extension host.
import { Signal } from '../../src/base/signal';
import type { ShownCall } from '../../src/calls/calls';
import {
  BLURRED,
  decodeInitialMessages,
  FOCUSED,
  INITIAL_MESSAGES_ID,
  PING,
  TIME_ZONE,
  type CallAction,
  type Message,
  type Reply,
  type ToEveryPage,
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

/** The call that waits for the player, which any page can show. */
export const calls = {
  current: undefined as ShownCall | undefined,
  changed: new Signal(),
  send: (type: CallAction): void => api.postMessage({ type }),
};

function receiveCommon(message: ToEveryPage): void {
  if (message.type === 'call') {
    calls.current = message.call;
    calls.changed.fire();
    return;
  }
  const comesBack = document.body.classList.contains('blank') && !message.isHidden;
  document.body.classList.toggle('blank', message.isHidden);
  // Nothing on a blank page could take the focus when the page got it.
  if (comesBack && document.hasFocus()) window.dispatchEvent(new Event('focus'));
}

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
    const take = (message: Message): void => {
      if (message.type === 'call' || message.type === 'hidden') receiveCommon(message as ToEveryPage);
      else if (message.type !== PING.type) receive(message as Incoming);
    };
    window.addEventListener('message', ({ data }: MessageEvent<Message>) => {
      noteAnswer();
      if (data.type === 'reply') this.receiveReply(data as Reply);
      else take(data);
    });
    window.addEventListener('blur', () => api.postMessage({ type: BLURRED }));
    window.addEventListener('click', () => {
      if (document.body.classList.contains('blank')) this.send({ type: FOCUSED, byClick: true });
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
    for (const message of initial.messages) take(message);
  }

  private receiveReply({ requestId, value }: Reply): void {
    this.awaitedReplies.get(requestId)?.(value as never);
    this.awaitedReplies.delete(requestId);
  }
}
