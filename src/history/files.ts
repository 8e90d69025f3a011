/** The storage folder. It has no append, lock or atomic write, because `workspace.fs` has none. */
export interface Files {
  /** The names in a folder: none if it does not exist. */
  list(folder: string): Promise<string[]>;
  /** Undefined if the file does not exist. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Creates the folder if need be. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Removes a file, or a folder with all in it. One that is gone already is no error. */
  remove(path: string): Promise<void>;
}

const BATCH = 64;

/** Works through many files a few at a time, so that neither the editor nor its file handles are swamped. */
export async function inBatches<T, R>(items: T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    results.push(...(await Promise.all(items.slice(start, start + BATCH).map(work))));
  }
  return results;
}

/** A stored game's file name starts with the game's id. */
export function idOf(fileName: string): string {
  return fileName.split('.', 1)[0];
}
