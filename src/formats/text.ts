const MAX_NAME_LENGTH = 100;

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeWestern(bytes: Uint8Array): string {
  // Without `stream`, some Node releases read this encoding as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** "Müller" is valid GBK too. Chinese read as Western gives runs of odd signs, not words with an accent or two. */
function looksWestern(text: string): boolean {
  return (text.match(/[a-z\P{ASCII}]+/giu) ?? [])
    .filter((word) => /\P{ASCII}/u.test(word))
    .every(
      (word) =>
        /^((\p{Lu}?\p{Ll}+)+|\p{Lu}+)$/u.test(word.slice(0, 20)) &&
        !/^\P{ASCII}{2}|\P{ASCII}{3}|[a-z][À-Þ]/u.test(word),
    );
}

/** Text in the player's Windows code page, which no file records. */
export function decodeLegacy(bytes: Uint8Array): string {
  const utf8 = decodeStrictly(bytes, 'utf-8');
  if (utf8 !== undefined) return utf8;
  const western = decodeWestern(bytes);
  return looksWestern(western) ? western : (decodeStrictly(bytes, 'gbk') ?? western);
}

/** Makes a name fit to show: short, and without characters that control the text around it. */
export function tidyName(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')
    .trim();
}

export function decodeName(bytes: Uint8Array): string {
  return tidyName(decodeLegacy(bytes.subarray(0, 4 * MAX_NAME_LENGTH)));
}

/** Without a byte-order mark, UTF-16 shows in the zero that goes with each ASCII character. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 200);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  return zeros(0) > sample.length / 4 ? 'utf-16be' : undefined;
}

/** Past a text file's head, nothing that is not ASCII is ever shown. */
const HEAD_BYTES = 8192;

export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = decodeStrictly(bytes, 'utf-8');
  if (utf8 !== undefined) return utf8;
  // Line by line, since one header may hold a Chinese name and a Western "©".
  const lines: string[] = [];
  let start = 0;
  for (let end = 0; end < Math.min(bytes.length, HEAD_BYTES); end++) {
    if (bytes[end] === 10 || bytes[end] === 13)
      lines.push(decodeLegacy(bytes.subarray(start, (start = end + 1))));
  }
  return lines.join('') + decodeWestern(bytes.subarray(start));
}

/** The lines that hold anything, trimmed. They are found one at a time, so a huge file is refused early. */
export function* linesOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\r\n\u0085\u2028\u2029]*/g)) yield line.trimEnd();
  return undefined;
}

/** Enough lines for the largest board, however it is laid out. */
export function firstLines(text: string, most = 1000): string[] {
  const lines: string[] = [];
  for (const line of linesOf(text)) if (lines.push(line) === most) break;
  return lines;
}
