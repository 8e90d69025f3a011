import * as v from 'valibot';
import { Signal } from '../play/signal';
import type { Files } from './files';
import { FORMAT_VERSION } from './stored';

export type Fault = 'damaged' | 'newer' | 'unreadable';

export interface FaultyFile {
  path: string;
  fault: Fault;
  /** Another window may only have been in the middle of writing the file. */
  isStillFaulty(): Promise<boolean>;
}

const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Versioned JSON files. One that cannot be read is left as it is, and costs nothing but itself. */
export class Vault {
  readonly foundFault = new Signal<FaultyFile>();

  /** `writer` goes into the name of every file that this activation writes, so no file has two writers. */
  constructor(
    readonly files: Files,
    readonly writer: string,
  ) {}

  async read<T>(path: string, schema: v.GenericSchema<unknown, T>): Promise<T | undefined> {
    const { value, fault } = await this.inspect(path, schema);
    const isStillFaulty = async (): Promise<boolean> =>
      (await this.inspect(path, schema)).fault !== undefined;
    if (fault) this.foundFault.fire({ path, fault, isStillFaulty });
    return value;
  }

  /** Reads the file back: only a copy known to be whole may replace another. */
  async write(path: string, content: object): Promise<void> {
    const bytes = new TextEncoder().encode(JSON.stringify({ version: FORMAT_VERSION, ...content }));
    await this.files.write(path, bytes);
    if ((await this.files.read(path))?.length !== bytes.length)
      throw new Error('A file was cut off while it was written.');
  }

  private async inspect<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
  ): Promise<{ value?: T; fault?: Fault }> {
    let bytes: Uint8Array | undefined;
    try {
      bytes = await this.files.read(path);
    } catch {
      return { fault: 'unreadable' };
    }
    if (!bytes) return {};
    try {
      const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
      if (v.parse(versioned, json).version > FORMAT_VERSION) return { fault: 'newer' };
      return { value: v.parse(schema, json, { abortEarly: true }) };
    } catch {
      return { fault: 'damaged' };
    }
  }
}
