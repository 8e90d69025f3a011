import { KeystrokeReader, type Keystroke } from './keystrokes';
import { LineEditor } from './line-editor';
import { wrap } from './wrap';

const REPORT_FOCUS = '\x1b[?1004h';
const REPORT_STATUS = '\x1b[5n';
const CLEAR = '\x1b[2J\x1b[H';
const [ENTER_SECOND_SCREEN, LEAVE_SECOND_SCREEN] = ['\x1b[?1049h', '\x1b[?1049l'];

export interface Dialogue {
  prompt(): string;
  /** Typing waits while the answer does. */
  answer(line: string): Promise<void> | undefined;
  interrupt(): void;
  focus(focused: boolean): void;
  /** The terminal sent something, so it is still connected. */
  heartbeat(): void;
  /** Any key was pressed on the cover. */
  uncover(): void;
}

/** A prompt on a raw terminal: it echoes, edits lines and hands them to a dialogue in order. */
export class Console {
  /** A terminal may not tell its size. */
  size = { columns: Infinity, rows: Infinity };
  private readonly reader = new KeystrokeReader();
  private readonly editor = new LineEditor();
  private queue: Keystroke[] = [];
  private busy = false;
  private closed = false;
  private coverText?: string;
  private heldOutput = '';

  constructor(
    private readonly output: (text: string) => void,
    private readonly dialogue: Dialogue,
  ) {}

  open(): void {
    this.output(REPORT_FOCUS);
  }

  close(): void {
    this.closed = true;
  }

  /** Asks the terminal for a sign of life. It answers by itself, and shows nothing. */
  ping(): void {
    if (!this.closed) this.output(REPORT_STATUS);
  }

  print(...lines: string[]): void {
    const wrapped = lines.flatMap((line) => wrap(line, this.size.columns));
    this.write(`\r\x1b[K${wrapped.join('\r\n')}\r\n`);
    if (!this.busy) this.showPrompt();
  }

  clear(): void {
    this.write(CLEAR);
  }

  /** Hides the screen behind `text`, or shows it again as it was. */
  cover(text: string | undefined): void {
    if (text === this.coverText) return;
    if (text) this.output(`${this.coverText ? '' : ENTER_SECOND_SCREEN}${CLEAR}${text}`);
    else this.output(LEAVE_SECOND_SCREEN + this.heldOutput);
    if (!text) this.heldOutput = '';
    this.coverText = text;
  }

  input(data: string): void {
    this.dialogue.heartbeat();
    for (const keystroke of this.reader.read(data)) {
      if (keystroke === 'statusReport') continue;
      this.dialogue.focus(keystroke !== 'blur');
      if (keystroke === 'focus' || keystroke === 'blur') continue;
      if (keystroke === 'interrupt' && this.busy) {
        this.queue = [];
        this.dialogue.interrupt();
      } else {
        this.queue.push(keystroke);
      }
    }
    if (!this.busy && this.queue.length > 0) void this.drain();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    try {
      for (let next = this.queue.shift(); next && !this.closed; next = this.queue.shift()) {
        if (this.coverText) this.dialogue.uncover();
        const answering = this.press(next);
        if (answering) await answering;
      }
    } finally {
      this.busy = false;
      this.showPrompt();
    }
  }

  private press(keystroke: Keystroke): Promise<void> | undefined {
    if (keystroke === 'endOfInput' && this.editor.isEmpty) return this.dialogue.answer('q');
    if (keystroke === 'enter' || keystroke === 'interrupt') {
      this.editor.edit('end');
      this.showPrompt();
      this.write(keystroke === 'enter' ? '\r\n' : '^C\r\n');
      if (keystroke === 'enter') return this.dialogue.answer(this.editor.submit());
      this.editor.discard();
    } else if (keystroke === 'clear') {
      this.clear();
    } else {
      this.editor.edit(keystroke);
    }
    return undefined;
  }

  private showPrompt(): void {
    this.write(this.editor.render(this.dialogue.prompt(), this.size.columns));
  }

  private write(text: string): void {
    if (this.coverText) this.heldOutput += text;
    else if (!this.closed) this.output(text);
  }
}
