const MAX_FILE_MEGABYTES = 32;

/** The host asks before it reads a file, and the readers before they parse one. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * 2 ** 20)
    throw new RangeError(`It is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`);
}
