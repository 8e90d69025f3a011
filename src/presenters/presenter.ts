// A presenter is the host's side of a page. It knows nothing of the editor, so the page tests run the very same code.
import * as v from 'valibot';
import type { Disposable } from '../base/disposable';
import type { Memory } from '../base/memory';
import type { Signal } from '../base/signal';
import type { Calls } from '../calls/calls';
import type { WindowGames } from '../library/window';
import type { Puzzles } from '../play/puzzles';
import type { GameServices } from '../play/services';
import { FOCUSED, PING, type Message, type Reply } from '../protocol/page';
import type { Settings } from '../settings/settings';

/** What the presenters draw on. */
export interface PageServices extends WindowGames, GameServices {
  settings: Settings;
  writeSettings(values: object): Promise<void>;
  memory: Memory;
  calls: Calls;
  puzzles: Puzzles;
  /** The window or one of our pages got the focus. Another window may have played meanwhile. */
  playerReturned: Signal;
  /** Runs one of our commands, named without `minesweeper.` in front. */
  runCommand(name: string, argument?: unknown): Promise<unknown>;
  /** The player's date, such as `2027-01-31`. */
  today(): Promise<string>;
  copyToClipboard(text: string, confirmation: string): Promise<void>;
  /** For work that belongs to no board. If it lasts, the player sees `title` and can cancel it. */
  withProgress<T>(title: string, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
  /** Keeps the workers running throughout a long row of jobs. */
  keepingWorkers<T>(work: () => Promise<T>): Promise<T>;
}

/** A page, as its presenter sees it. */
export interface PageLink<Outgoing> {
  readonly isVisible: boolean;
  /** A hidden page is destroyed, and asks for everything again when it returns. */
  post(message: Outgoing): void;
  /** Disposes of the subscriptions when the page closes. */
  own(...subscriptions: Disposable[]): void;
  /** Runs what no message is waiting for, and tells the player if it fails. */
  attempt(action: () => unknown): void;
}

export interface Presenter<Incoming> {
  /** A message that does not fit this is dropped. */
  readonly schema: v.GenericSchema<unknown, Incoming>;
  /** What it returns is the reply, if the page has asked for one. */
  receive(message: Incoming): unknown;
}

const request = v.object({ requestId: v.number() });
const signOfLife = v.object({ type: v.picklist([PING.type, FOCUSED]) });

/** Checks what a page has sent, and hands it to the presenter. */
export async function deliver<Incoming>(
  data: unknown,
  presenter: Presenter<Incoming>,
  post: (message: Message | Reply) => void,
): Promise<void> {
  const message = v.safeParse(presenter.schema, data);
  let value: unknown;
  try {
    if (message.success) value = await presenter.receive(message.output);
    else if (v.is(signOfLife, data)) post(PING);
  } finally {
    if (v.is(request, data)) post({ type: 'reply', requestId: data.requestId, value });
  }
}
