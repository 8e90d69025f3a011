import { FormatError } from './format-error';

const MOST_MEGABYTES = 32;
/** Players pass their collections around in these. */
export const ARCHIVE_EXTENSIONS = ['zip', 'rar', '7z'];

export function extensionOf(fileName: string): string {
  return fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase();
}

/** The host asks before it reads a file, and the readers before they parse one. */
export function checkFileLimits(fileName: string, bytes: number): void {
  if (ARCHIVE_EXTENSIONS.includes(extensionOf(fileName))) throw new FormatError({ code: 'archive' });
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    throw new FormatError({ code: 'too-large', megabytes: MOST_MEGABYTES });
}
