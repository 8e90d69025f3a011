import { FormatError } from './format-error';

const MOST_MEGABYTES = 32;
/** The most clicks that a replay may have take 5 MB of JSON, and parsing takes many times a text's size in memory. */
const MOST_JSON_MEGABYTES = 6;
/** Players pass their collections around in these. */
export const ARCHIVE_EXTENSIONS = ['zip', 'rar', '7z'];

export function extensionOf(fileName: string): string {
  return fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase();
}

/** The host asks before it reads a file, and the readers before they parse one. */
export function checkFileLimits(fileName: string, bytes: number): void {
  if (ARCHIVE_EXTENSIONS.includes(extensionOf(fileName))) throw new FormatError({ code: 'archive' });
  const megabytes = extensionOf(fileName) === 'msreplay' ? MOST_JSON_MEGABYTES : MOST_MEGABYTES;
  if (bytes > megabytes * 2 ** 20) throw new FormatError({ code: 'too-large', megabytes });
}
