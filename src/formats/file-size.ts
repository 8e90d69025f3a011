import { FormatError } from './format-error';

const MOST_MEGABYTES = 32;

/** The host asks before it reads a file, and the readers before they parse one. */
export function checkFileSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    throw new FormatError({ code: 'too-large', megabytes: MOST_MEGABYTES });
}
