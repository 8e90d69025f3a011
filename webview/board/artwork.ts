import { themeColour, watchTheme } from '../page/theme';

// Everything is drawn on a 24×24 square.
const DIGITS = [
  'M9.4 8.9 12.7 6.6V17.4',
  'M8.6 9.5C8.7 7.7 10.1 6.5 12 6.5S15.3 7.7 15.3 9.5C15.3 10.9 14.5 11.8 13 13.2L8.7 17.4H15.6',
  'M8.8 8.6C9.2 7.3 10.4 6.5 12 6.5 13.8 6.5 15.1 7.5 15.1 9.1S13.8 11.8 11.7 11.8C14 11.8 15.5 12.9 15.5 14.6S14 17.5 12 17.5C10.3 17.5 9 16.7 8.5 15.4',
  'M14.1 17.4V6.6H13.4L7.9 14.7H16.2',
  'M15 6.6H9.6L9.1 11.8C9.8 11.1 10.8 10.7 12 10.7 14 10.7 15.4 12.1 15.4 14.1S14 17.5 11.9 17.5C10.4 17.5 9.2 16.8 8.7 15.6',
  'M14.8 7.6C14.2 6.9 13.3 6.5 12.3 6.5 9.8 6.5 8.5 8.8 8.5 12.4V14A3.5 3.5 0 1 0 15.5 14 3.5 3.3 0 1 0 8.5 14',
  'M8.5 6.6H15.5L10.7 17.4',
  'M12 11.6A3 2.55 0 1 0 12 6.5 3 2.55 0 1 0 12 11.6 3.5 2.95 0 1 0 12 17.5 3.5 2.95 0 1 0 12 11.6',
];
const QUESTION_MARK = 'M9 9.2C9.1 7.6 10.3 6.5 12 6.5S15 7.5 15 9.1C15 11.3 12 11.3 12 13.6M12 17.3V17.4';

function stroke(path: string, colour: string, width = 2.1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function flag(cloth: string, pole: string): string {
  const pennant = `<path d="M9.5 5.6 17.6 9.3 9.5 13z" fill="${cloth}" stroke="${cloth}" stroke-linejoin="round"/>`;
  return pennant + stroke('M9 5.4V18.4M6.6 18.4H12.4', pole, 1.5);
}

function mine(body: string, shine: string): string {
  const spikes = stroke('M12 4.6V19.4M4.6 12H19.4M6.9 6.9 17.1 17.1M17.1 6.9 6.9 17.1', body, 1.6);
  return `${spikes}<circle cx="12" cy="12" r="5.2" fill="${body}"/><circle cx="10.2" cy="10.2" r="1.3" fill="${shine}"/>`;
}

function svg(shapes: string, viewBox = '0 0 24 24'): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes}</svg>`;
}

export const MINE_ICON = svg(mine('currentColor', 'var(--vscode-editor-background)'), '3 3 18 18');

function drawings(): Record<string, string> {
  const ink = themeColour('editor.foreground');
  const paper = themeColour('editor.background');
  const red = themeColour('minesweeper.flag');
  const cross = 'M5.5 5.5 18.5 18.5M18.5 5.5 5.5 18.5';
  return {
    ...Object.fromEntries(
      DIGITS.map((path, index) => [index + 1, stroke(path, themeColour(`minesweeper.number${index + 1}`))]),
    ),
    flag: flag(red, ink),
    question: stroke(QUESTION_MARK, ink),
    mine: mine(themeColour('minesweeper.mine'), paper),
    exploded: mine(paper, themeColour('minesweeper.exploded')),
    'wrong-flag': `<g opacity=".6">${flag(ink, ink)}</g>${stroke(cross, red, 1.8)}`,
  };
}

/**
 * Squares are drawn as background images, which a large board paints several times faster than text.
 * An image cannot see the theme's variables, so the colours are written into it.
 */
export function installArtwork(): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  watchTheme(() => {
    const rules = Object.entries(drawings()).map(
      ([state, shapes]) =>
        `[data-state="${state}"]{background-image:url("data:image/svg+xml,${encodeURIComponent(svg(shapes))}")}`,
    );
    sheet.replaceSync(rules.join(''));
  });
}
