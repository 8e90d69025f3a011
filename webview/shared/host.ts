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
import { Watchdog } from './watchdog';

/** What a page keeps while it is destroyed. All else comes from the host again. */
interface PageState {
  /** The initial messages that were read already. */
  initialMessagesId?: string;
  gameId?: string;
  place?: unknown;
  tapFlags?: boolean;
  /** Where the Learn page stands. */
  learnPlace?: unknown;
  /** Where a review stands. */
  moves?: number;
  /** The level and the filters of the statistics. */
  choices?: unknown;
}

declare function acquireVsCodeApi(): {
  postMessage(message: Message): void;
  getState(): PageState | undefined;
  setState(state: PageState): void;
};

const api = acquireVsCodeApi();
const initial = decodeInitialMessages(document.getElementById(INITIAL_MESSAGES_ID)?.textContent ?? '');
const watchdog = new Watchdog(() => api.postMessage(PING));
// On import, so that the language is set before any part of a page is built.
useLanguage(initial.language);

/** Each page narrows this to the messages of its own protocol. */
export function sendToHost(message: Message): void {
  api.postMessage(message);
  watchdog.expectAnswer();
}

const awaitedReplies = new Map<number, (value: unknown) => void>();
let requestCount = 0;

/** Sends a message, and waits for the host's reply to it. That is undefined if the host has failed. */
export function askHost(message: Message): Promise<unknown> {
  const request = { ...message, requestId: ++requestCount };
  sendToHost(request);
  return new Promise((resolve) => awaitedReplies.set(request.requestId, resolve));
}

function tellTimeZone(): void {
  const message = { type: TIME_ZONE, timeZone: playerTimeZone() };
  api.postMessage(message);
}

/** Hands `receive` the messages that came with the page, and all later ones. */
export function listenToHost(receive: (message: never) => void): void {
  window.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    watchdog.hear();
    if (data.type === 'reply') {
      const { requestId, value } = data as Reply;
      awaitedReplies.get(requestId)?.(value);
      awaitedReplies.delete(requestId);
    } else if (data.type !== PING.type) receive(data as never);
  });
  window.addEventListener('focus', () => sendToHost(FOCUSED));
  // Finding it out loads the browser's tables of time zones, so the first paint goes first.
  requestAnimationFrame(() => setTimeout(tellTimeZone));
  // A page that comes back from hiding has the same HTML, and by then the messages in it are out of date.
  if (initial.id === recall().initialMessagesId) return;
  remember({ initialMessagesId: initial.id });
  for (const message of initial.messages) receive(message as never);
}

export function recall(): PageState {
  return api.getState() ?? {};
}

export function remember(change: PageState): void {
  api.setState({ ...recall(), ...change });
}
