/* eslint-disable no-control-regex -- Control characters are what this file reads. */

/** A program asks for attention. A bell has no message. */
export interface Alert {
  message?: string;
}

/**
 * A bell, or a control string: OSC, DCS, APC, PM or SOS. BEL also ends such a string, and is then no bell. Another
 * escape sequence, CAN or SUB breaks it off. The last two cases are a sequence that the next chunk will finish.
 */
const BELL_OR_STRING = /\x07|\x1b([\]P_^X])([^\x07\x1b\x18\x1a]*)(?:(\x07|\x1b\\|\x1b?$)|)|\x1b$/g;
/** A string can be a whole picture. Only its start is ever needed. */
const MOST_KEPT_LENGTH = 400;

function alertOf(osc: string): Alert | undefined {
  // A number after the 9 is one of ConEmu's commands, such as 4 for progress.
  if (/^9;(?!\d{1,2}(;|$))/.test(osc)) return { message: osc.slice(2) };
  const [notification, title, body] = /^777;notify;([^;]*);?(.*)/s.exec(osc) ?? [];
  return notification ? { message: body || title } : undefined;
}

/** Finds the bells and notifications in a terminal's output, wherever its chunks are cut. */
export class AlertScanner {
  private unfinished = '';

  scan(chunk: string): Alert[] {
    const alerts: (Alert | undefined)[] = [];
    const matches = (this.unfinished + chunk).matchAll(BELL_OR_STRING);
    this.unfinished = '';
    for (const match of matches) {
      const [whole, kind, text = '', end] = match as unknown as [string, string?, string?, string?];
      const start = text.slice(0, MOST_KEPT_LENGTH);
      if (whole === '\x07') alerts.push({});
      else if (!kind) this.unfinished = whole;
      else if (end === '' || end === '\x1b') this.unfinished = `\x1b${kind}${start}${end}`;
      else if (end && kind === ']') alerts.push(alertOf(start));
    }
    return alerts.filter((alert) => alert !== undefined);
  }
}
