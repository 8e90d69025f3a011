// The face on the New Game button, as in the classic game. Each is drawn on a 24×24 square.
const EYES =
  '<circle cx="8.8" cy="10" r="1.2" fill="currentColor" stroke="none"/><circle cx="15.2" cy="10" r="1.2" fill="currentColor" stroke="none"/>';
const SMILE = '<path d="M7.8 14.2C8.7 16 10.2 16.9 12 16.9S15.3 16 16.2 14.2"/>';
const SUNGLASSES =
  '<path d="M3 9H21M6 9H11V10.4C11 13 6 13 6 10.4zM13 9H18V10.4C18 13 13 13 13 10.4z" fill="currentColor" stroke-width="1.1"/>';
const CROSSES_AND_FROWN =
  '<path d="M7.4 8.4 10 11M10 8.4 7.4 11M14 8.4 16.6 11M16.6 8.4 14 11M8.6 16.6C10 14.2 14 14.2 15.4 16.6"/>';

const FEATURES = { playing: EYES + SMILE, won: SUNGLASSES + SMILE, lost: CROSSES_AND_FROWN };

export function face(mood: keyof typeof FEATURES): string {
  const style =
    'fill="none" stroke="currentColor" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"';
  return `<svg viewBox="0 0 24 24" ${style}><circle cx="12" cy="12" r="10"/>${FEATURES[mood]}</svg>`;
}
