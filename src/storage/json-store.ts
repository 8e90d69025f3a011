import * as v from 'valibot';
import { CodedError } from '../base/coded-error';
import { Signal } from '../base/signal';
import type { Files } from './files';

/** Each kind of file has a version of its own. docs/files.md describes them all. */
export interface FileKind<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
}

export type Fault = 'damaged' | 'newer' | 'unreadable';

export interface FaultyFile {
  path: string;
  fault: Fault;
  /** Another window may only have been in the middle of writing the file. */
  isStillFaulty(): Promise<boolean>;
}

const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/**
 * Versioned JSON files, each of which is written once, under a name that nobody else uses.
 *
 * The editor's file API has no lock and no atomic write. So a file is never changed: its successor is written
 * beside it and read back, and only then is it removed. No file has two writers, none is the only copy while it
 * is being written, and whatever has been read from a path stays true for as long as that path exists.
 */
export class JsonStore {
  readonly foundFault = new Signal<FaultyFile>();
  private fileCount = 0;
  /** What failed writes left behind and could not be removed yet. */
  private readonly leftovers = new Set<string>();

  /** `writer` is random for each activation. */
  constructor(
    readonly files: Files,
    private readonly writer: string,
  ) {}

  /** A file that cannot be used is reported and left as it is. It gives undefined, as a missing one does. */
  async read<T>(path: string, kind: FileKind<T>): Promise<T | undefined> {
    if (this.leftovers.has(path)) return undefined;
    const { value, fault } = await this.inspect(path, kind);
    const isStillFaulty = async (): Promise<boolean> => (await this.inspect(path, kind)).fault !== undefined;
    if (fault) this.foundFault.fire({ path, fault, isStillFaulty });
    return value;
  }

  /** Writes a new file, and returns its path. `pathFor` gets a part of the name that no other file has. */
  async create(
    pathFor: (unique: string) => string,
    kind: FileKind<unknown>,
    content: object,
  ): Promise<string> {
    const path = pathFor(`${this.writer}.${this.fileCount++}`);
    const bytes = new TextEncoder().encode(JSON.stringify({ version: kind.version, ...content }));
    try {
      await this.files.write(path, bytes);
      if ((await this.files.read(path))?.length !== bytes.length)
        throw new CodedError({ code: 'write-cut-off' });
      return path;
    } catch (error) {
      this.leftovers.add(path);
      throw error;
    } finally {
      await this.removeLeftovers().catch(() => undefined);
    }
  }

  private async removeLeftovers(): Promise<void> {
    for (const path of this.leftovers) {
      await this.files.remove(path);
      this.leftovers.delete(path);
    }
  }

  private async inspect<T>(path: string, kind: FileKind<T>): Promise<{ value?: T; fault?: Fault }> {
    let bytes: Uint8Array | undefined;
    try {
      bytes = await this.files.read(path);
    } catch {
      return { fault: 'unreadable' };
    }
    if (!bytes) return {};
    try {
      const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
      if (v.parse(versioned, json).version > kind.version) return { fault: 'newer' };
      return { value: v.parse(kind.schema, json, { abortEarly: true }) };
    } catch {
      return { fault: 'damaged' };
    }
  }
}
