import type { Size } from '../engine/grid';
import { allowedRange, describeRange, SIZE_PARTS, wholeNumberIn, type SizePart } from '../play/size-input';
import { quote } from './commands';

/** Asks for the rows, the columns and the mines, in that order. */
export class SizeQuestions {
  private readonly size: Size;
  private step = 0;

  constructor(private readonly defaults: Size) {
    this.size = { ...defaults };
  }

  get prompt(): string {
    return `${this.part[0].toUpperCase()}${this.part.slice(1)} [${this.suggestion}]: `;
  }

  /** Gives the size after the last answer, and nothing before it. */
  answer(line: string): { size?: Size; problem?: string } {
    const range = allowedRange(this.part, this.size);
    const value = line.trim() === '' ? this.suggestion : wholeNumberIn(line, range);
    if (value === undefined)
      return { problem: `The ${this.part} must be ${describeRange(range)}, not ${quote(line)}.` };
    this.size[this.part] = value;
    if (this.step === SIZE_PARTS.length - 1) return { size: this.size };
    this.step++;
    return {};
  }

  private get part(): SizePart {
    return SIZE_PARTS[this.step];
  }

  private get suggestion(): number {
    const { min, max } = allowedRange(this.part, this.size);
    return Math.max(min, Math.min(this.defaults[this.part], max));
  }
}
