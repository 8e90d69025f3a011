/** Random hex digits. An id is no secret, and loading `crypto` would slow the activation down. */
export function randomId(length = 16): string {
  return Array.from({ length }, () => Math.floor(Math.random() * 16).toString(16)).join('');
}
