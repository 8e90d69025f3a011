// Metasweeper's .board, which is also its text for the clipboard.
import { layoutOf, numbersOf } from '../engine/layout';
import { FLAG, HIDDEN, isOpen } from '../engine/square';
import { FormatError } from './format-error';
import { layoutFromRows } from './grid-text';
import { gameShowing, type MineFile } from './mine-file';

const HEADER = /^#\s*minesweeper-board\b/i;
const EMOJI: Partial<Record<string, string>> = {
  '⬜': 'U',
  '🚩': 'F',
  '❓': '?',
  '💥': 'X',
  '💣': '@',
  '❌': '#',
};
const ROW = /^[0-8*UF?X@#]+$/;

export function hasBoardHeader(lines: string[]): boolean {
  return lines.some((line) => HEADER.test(line));
}

/** Without spaces, and with letters for emoji. A keycap is a digit and two marks. */
function plainRow(line: string): string {
  return Array.from(line.replace(/\s|\ufe0f|\u20e3/g, '').toUpperCase(), (sign) => EMOJI[sign] ?? sign).join(
    '',
  );
}

/** A line that starts with `#` is a comment, unless it can be a row. The section ends with the first other line. */
function sectionOf(lines: string[], name: string, columns: number): string[] | undefined {
  const start = lines.findIndex((line) => line.toLowerCase() === name);
  if (start < 0) return undefined;
  const rest = lines
    .slice(start + 1)
    .map(plainRow)
    .filter((row) => !row.startsWith('#') || (name === '[view]' && ROW.test(row) && row.length === columns));
  const end = rest.findIndex((row) => !ROW.test(row));
  return end < 0 ? rest : rest.slice(0, end);
}

export function readBoardFile(lines: string[]): MineFile {
  const [rows, columns, mines] = ['rows', 'columns', 'mines'].map((key) => {
    const value = lines
      .map((line) => new RegExp(`^${key}\\s*:\\s*(\\d{1,9})$`, 'i').exec(line)?.[1])
      .find(Boolean);
    if (!value) throw new FormatError({ code: 'bad-field', field: key });
    return Number(value);
  });
  const [real, view] = ['[real]', '[view]'].map((name) => {
    const section = sectionOf(lines, name, columns);
    const found = section && layoutFromRows(section, '*@X');
    if (found && (found.rows !== rows || found.columns !== columns))
      throw new FormatError({
        code: 'wrong-grid-size',
        stated: { rows, columns },
        found: { rows: found.rows, columns: found.columns },
      });
    return section && found && { signs: section.join(''), mineAt: found.mineAt };
  });
  const squares = Uint8Array.from(view?.signs ?? 'U'.repeat(real ? rows * columns : 0), (sign) =>
    /\d/.test(sign) ? Number(sign) : sign === 'F' ? FLAG : HIDDEN,
  );
  if (!real && !view) throw new FormatError({ code: 'bad-field', field: '[real]' });
  if (!real) return { kind: 'position', size: { rows, columns, mines }, squares };

  const layout = layoutOf({ rows, columns }, real.mineAt);
  if (layout.mines !== mines)
    throw new FormatError({ code: 'wrong-mine-count', stated: mines, found: layout.mines });
  const numbers = numbersOf(layout);
  const misfit = (state: number, square: number): boolean =>
    isOpen(state) && (layout.mineAt[square] === 1 || state !== numbers[square]);
  const stated = Array.from(real.signs, (sign) => (/\d/.test(sign) ? Number(sign) : HIDDEN));
  if (squares.some(misfit) || stated.some(misfit)) throw new FormatError({ code: 'numbers-misfit' });
  return { kind: 'board', game: gameShowing(layout, squares) };
}
