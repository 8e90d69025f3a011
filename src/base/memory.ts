/** The editor's store for small things. Two windows can overwrite each other there, so it holds only what may be lost. */
export interface Memory {
  get(key: string): unknown;
  update(key: string, value: unknown): unknown;
}
