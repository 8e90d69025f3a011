import type { HostMessage, PageCommand, PageMessage } from '../../src/protocol';

/** What a page keeps while it is destroyed. All else comes from the host again. */
export interface PageState {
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
}

export function recall(): PageState {
  return api.getState() ?? {};
}

export function remember(change: PageState): void {
  api.setState({ ...recall(), ...change });
}
