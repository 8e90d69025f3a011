// What all pages have in common. Each page's own messages are in a file of its name.
import type { ShownCall } from '../calls/calls';

export interface Language {
  /** The editor's, such as "zh-cn". Dates and numbers follow it even where the sentences stay English. */
  tag: string;
  /** Each English sentence, and its translation. It is empty if there is none for the language. */
  translations: Record<string, string>;
}

export interface Message {
  type: string;
}

/** A page that has heard nothing for a while asks whether the host is still there. The host sends the same back. */
export const PING = { type: 'ping' } as const;
/** The editor does not tell when the focus comes back to a tab that stayed active, so the page does, and whether `byClick`. */
export const FOCUSED = 'focused';
export const BLURRED = 'blurred';
/** The type of the message in which a page names the player's `timeZone`. */
export const TIME_ZONE = 'timeZone';

/** What any page is told, whatever it shows. While `isHidden`, Toggle Game has left it blank. */
export type ToEveryPage = { type: 'hidden'; isHidden: boolean } | { type: 'call'; call?: ShownCall };

/** What the line of a call sends. */
export type CallAction = 'callSeen' | 'goToCall' | 'dismissCall';

/** A message with a `requestId` gets one of these, also if it has failed. */
export interface Reply {
  type: 'reply';
  requestId: number;
  value: unknown;
}

/** What a page finds in its own HTML, so that its first paint waits for no message. */
export interface InitialMessages {
  /** Differs each time that the host sets the HTML. */
  id: string;
  language: Language;
  messages: Message[];
}

export const INITIAL_MESSAGES_ID = 'initial-messages';

/** JSON that no text within can break out of its script element. */
export function encodeInitialMessages(initial: InitialMessages): string {
  return JSON.stringify(initial, (_, value: unknown) =>
    value instanceof Uint8Array ? { bytes: value.join() } : value,
  ).replaceAll('<', '\\u003c');
}

export function decodeInitialMessages(json: string): InitialMessages {
  return JSON.parse(json, (_, value: { bytes?: string } | null) =>
    value?.bytes === undefined ? value : Uint8Array.from(value.bytes.split(','), Number),
  ) as InitialMessages;
}
