import { plural } from '../engine/words';
import type { Snapshot } from '../protocol';

// By a square's byte. Each state has a sign of its own, so colour is never the only cue.
const SIGNS = ' 12345678.F?*!X';
const COLOURS = ['', '94', '32', '91', '95', '33', '36', '35', '1', '', '1;31', '1', '1', '1;97;41', '1;33'];

export function paint(text: string, colour: string): string {
  return colour ? `\x1b[${colour}m${text}\x1b[0m` : text;
}

/** Wide squares have their column's number above them. Narrow ones have it written downwards. */
function columnHeader(columns: number, squareWidth: number): string[] {
  const digits = String(columns).length;
  const numbers = Array.from({ length: columns }, (_, column) => String(column + 1).padStart(digits));
  if (squareWidth > digits) return [numbers.map((number) => number.padStart(squareWidth)).join('')];
  return Array.from({ length: digits }, (_, digit) => numbers.map((number) => ` ${number[digit]}`).join(''));
}

function labelWidth({ size }: Snapshot): number {
  return String(size.rows).length + 2;
}

export function narrowestWidth(game: Snapshot): number {
  return labelWidth(game) + 2 * game.size.columns;
}

export function drawBoard(game: Snapshot, terminal: { columns: number; rows: number }): string[] {
  const { rows, columns } = game.size;
  if (narrowestWidth(game) > terminal.columns) {
    return [
      `The board is too wide for the terminal: it needs ${narrowestWidth(game)} columns and has ${terminal.columns}.`,
      'Widen the terminal, or quit with Q and run "Minesweeper: Show Game".',
    ];
  }
  const { hint } = game.help;
  const margin = labelWidth(game);
  const wide = Math.max(3, String(columns).length + 1);
  const squareWidth = margin + wide * columns <= terminal.columns ? wide : 2;
  const header = columnHeader(columns, squareWidth).map((line) => ' '.repeat(margin) + paint(line, '2'));
  const body = Array.from({ length: rows }, (_, row) => {
    const signs = Array.from(game.squares.subarray(row * columns, (row + 1) * columns), (state, column) => {
      const square = row * columns + column;
      if (square === hint?.square) return `${' '.repeat(squareWidth - 2)}${paint(`>${SIGNS[state]}`, '1;7')}`;
      const underline = hint?.clues.includes(square) ? ';4' : '';
      return ' '.repeat(squareWidth - 1) + paint(SIGNS[state], COLOURS[state] + underline);
    });
    return paint(`${row + 1} │`.padStart(margin), '2') + signs.join('');
  });
  // Where the top has scrolled away, the numbers are needed below as well.
  const tall = header.length + rows + 3 > terminal.rows;
  return [...header, ...body, ...(tall ? header : [])];
}

export function drawStatus({ minesLeft, clock }: Snapshot): string {
  return `${plural(minesLeft, 'mine')} left · ${clock}`;
}

export function drawHelp({ help: { hint, notice } }: Snapshot): string[] {
  if (hint) return [hint.text, ...hint.chain.map(({ text }, index) => `  ${index + 1}. ${text}`)];
  if (!notice?.offer) return notice ? [notice.text] : [];
  const { fewerMines } = notice.offer;
  return [
    notice.text,
    `Type C for a classic board${fewerMines ? `, or M to try ${plural(fewerMines, 'mine')}` : ''}.`,
  ];
}

export function drawResult({ status, result }: Snapshot): string[] {
  if (!result) return [];
  const title = status === 'won' ? paint('You won', '1;32') : paint('You lost', '1;31');
  const figures = result.figures.map(({ name, value }) => `${name} ${value}`);
  return [[title, ...figures, ...result.labels].join(' · ')];
}
