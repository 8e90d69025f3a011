import { themeColour, watchTheme } from '../page/theme';
import { DIGITS, flag, KEY_EDGE, mine, QUESTION_MARK, stroke, svg } from '../ui/artwork';

function drawings(): Record<string, string> {
  const ink = themeColour('editor.foreground');
  const paper = themeColour('editor.background');
  const red = themeColour('minesweeper.flag');
  const cross = 'M5.5 5.5 18.5 18.5M18.5 5.5 5.5 18.5';
  return {
    ...Object.fromEntries(
      DIGITS.map((path, index) => [index + 1, stroke(path, themeColour(`minesweeper.number${index + 1}`))]),
    ),
    hidden: KEY_EDGE,
    flag: KEY_EDGE + flag(red, ink),
    question: KEY_EDGE + stroke(QUESTION_MARK, ink),
    mine: mine(themeColour('minesweeper.mine'), paper),
    exploded: mine(paper, themeColour('minesweeper.exploded')),
    'wrong-flag': `${KEY_EDGE}<g opacity=".6">${flag(ink, ink)}</g>${stroke(cross, red, 1.8)}`,
  };
}

const urlOf = (markup: string): string => `url("data:image/svg+xml,${encodeURIComponent(markup)}")`;

/**
 * Squares are drawn as background images, which a large board paints several times faster than text.
 * An image cannot see the theme's variables, so the colours are written into it.
 */
export function installArtwork(): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  watchTheme(() => {
    const rules = Object.entries(drawings()).map(
      ([state, shapes]) => `[data-state="${state}"]{background-image:${urlOf(svg(shapes))}}`,
    );
    sheet.replaceSync(
      `${rules.join('')}:root{--mine:${urlOf(svg(`<mask id="m">${mine('white', 'black')}</mask><path d="M0 0H24V24H0z" mask="url(#m)"/>`, '3 3 18 18'))}}`,
    );
  });
}
