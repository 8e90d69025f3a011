import {
  decodeGreeting,
  GREETING_ID,
  type HostMessage,
  type PageCommand,
  type PageMessage,
} from '../../src/protocol';

/** What a page keeps while it is destroyed. All else comes from the host again. */
export interface PageState {
  /** The greeting that was read already. */
  greetingId?: string;
  gameId?: string;
  cursor?: number;
  tapFlags?: boolean;
  /** Where a review stands. */
  moves?: number;
}

declare function acquireVsCodeApi(): {
  postMessage(message: PageMessage): void;
  getState(): PageState | undefined;
  setState(state: PageState): void;
};

const api = acquireVsCodeApi();

export function send(message: PageMessage): void {
  api.postMessage(message);
}

export function runCommand(command: PageCommand): void {
  send({ type: 'command', command });
}

export function connect(receive: (message: HostMessage) => void): void {
  window.addEventListener('message', (event: MessageEvent<HostMessage>) => receive(event.data));
  send({ type: 'ready' });
  const { id, messages } = decodeGreeting(document.getElementById(GREETING_ID)?.textContent ?? '');
  // A page that comes back from hiding has the same HTML, and by then its greeting is out of date.
  if (id === recall().greetingId) return;
  remember({ greetingId: id });
  messages.forEach(receive);
}

export function recall(): PageState {
  return api.getState() ?? {};
}

export function remember(change: PageState): void {
  api.setState({ ...recall(), ...change });
}
