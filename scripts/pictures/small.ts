import { execFileSync } from 'node:child_process';

const FEW_COLOURS = ['-dither', 'None', '-colors', '128', '-strip'];
const LOSSLESS = ['-define', 'webp:lossless=true', '-define', 'webp:method=6', '-quality', '100'];

/** For a PNG that goes into the package. The extension of `path` chooses the format. */
export function saveSmall(picture: Buffer, path: string): void {
  const options = path.endsWith('.webp') ? LOSSLESS : [];
  execFileSync('convert', ['png:-', ...FEW_COLOURS, ...options, path], { input: picture });
}
