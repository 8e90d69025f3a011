// RAWVF, the text that most programs' replays can be converted to.
import type { Layout } from '../engine/layout';
import type { Replay } from '../engine/replay';
import { startIn } from './dates';
import { FormatError } from './format-error';
import { layoutFromRows } from './grid-text';
import { creditsOfModeName } from './modes';
import { EVENT_CODES, Playback } from './playback';
import { linesOf, tidyName } from './text';

const MOST_HEADER_LINES = 1000;
const MOST_ROWS_COUNTED = 100_000;
/** The stated time may be rounded. */
const TIME_TOLERANCE_MS = 100;
const OTHER_RULES = ['SuperFlag', 'Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'Lives'];
/** The others keep the Windows code page of the replay that they were converted from. */
const UTF8_PROGRAMS = /^(FreeSweeper|Minesweeper Online)/i;
/** Its cascades open flagged squares, and its files do not say so. */
const LLAMASWEEPER = /^Llama ?Sweeper/i;
const BOARD_LINE = /^board\s*:$/i;
const ROW = /^[*0]+$/;
const EVENT =
  /^(-?\d{1,7}(?:[.,]\d*)?)\s+([a-z]{2})\b(?:[^(]{0,40}\(\s*(-?\d+(?:\.\d+)?)\s+(-?\d+(?:\.\d+)?)\s*\))?/i;

type Header = Map<string, string>;
type Lines = Generator<string, undefined>;

/** Undefined if no board follows the header. */
function readHeader(lines: Lines): Header | undefined {
  const header: Header = new Map();
  for (
    let count = 0, line = lines.next().value;
    line && count < MOST_HEADER_LINES;
    count++, line = lines.next().value
  ) {
    if (BOARD_LINE.test(line)) return header;
    const colon = line.indexOf(':');
    if (colon > 0) header.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  return undefined;
}

function checkHeader(header: Header, layout: Layout): void {
  for (const [key, found] of Object.entries({
    width: layout.columns,
    height: layout.rows,
    mines: layout.mines,
  })) {
    const stated = header.get(key);
    if (stated && Number(stated) !== found) {
      throw new FormatError({ code: 'wrong-header', field: key, stated: tidyName(stated), found });
    }
  }
  for (const rule of OTHER_RULES) {
    const value = header.get(rule.toLowerCase()) ?? '';
    const isUnused = /^(|off|no|false|0)$/i.test(value) || (rule === 'Lives' && value === '1');
    if (!isUnused) throw new FormatError({ code: 'other-rule', rule });
  }
}

function feed(playback: Playback, line: string): void {
  const event = EVENT.exec(line);
  const code = EVENT_CODES.find((known) => known === event?.[2].toLowerCase());
  if (!event || !code || (!event[3] && code !== 'mt')) return;
  playback.feed(
    code,
    Math.round(1000 * Number(event[1].replace(',', '.'))),
    Number(event[3]),
    Number(event[4]),
  );
}

export function isRawvf(lines: string[]): boolean {
  return lines.some((line, index) => BOARD_LINE.test(line) && ROW.test(lines.at(index + 1) ?? ''));
}

/** `namesText` is the same file, decoded in the code page of its names. */
export function readRawvf(text: string, namesText = text): Replay {
  const lines = linesOf(text);
  const header = readHeader(lines);
  if (!header) throw new FormatError({ code: 'no-board-line' });
  const rows: string[] = [];
  let line = lines.next().value;
  for (; line && ROW.test(line) && rows.length < MOST_ROWS_COUNTED; line = lines.next().value)
    rows.push(line);
  const layout = layoutFromRows(rows);
  checkHeader(header, layout);

  const isOn = (key: string): boolean => header.get(key)?.toLowerCase() === 'on';
  const squareSize = header.get('squaresize') ?? '';
  const playback = new Playback(layout, {
    squareSize: squareSize === '' ? 16 : Number(squareSize) || 0,
    questionMarks: isOn('marks') || isOn('questionmarks'),
    clickToChord: isOn('superclick'),
    cascadeOpensFlags: isOn('destructiveopenings') || LLAMASWEEPER.test(header.get('program') ?? ''),
  });
  // Revision 7 may go on with another game or another layout.
  for (; line && !playback.isOver && !/^(description|board)\s*:/i.test(line); line = lines.next().value)
    feed(playback, line);
  const isUtf8 = UTF8_PROGRAMS.test(header.get('program') ?? '');
  const names = isUtf8 ? header : (readHeader(linesOf(namesText)) ?? header);
  const [player, program, version] = ['player', 'program', 'version'].map((key) => names.get(key) ?? '');
  const replay = playback.finish({
    player: tidyName(player),
    program: tidyName(`${program} ${version}`),
    ...startIn(header.get('timestamp') ?? ''),
    ...creditsOfModeName(header.get('mode') ?? ''),
  });
  const statedMs = Math.round(1000 * Number(header.get('time')?.replace(',', '.')));
  if (!playback.isOver && statedMs > replay.timeMs + TIME_TOLERANCE_MS)
    throw new FormatError({ code: 'cut-short', statedMs, foundMs: replay.timeMs });
  return replay;
}
