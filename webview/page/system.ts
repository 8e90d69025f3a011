/** The keyboard and mouse are those of the page's machine, which in a remote window is not the host's. */
export function isMac(): boolean {
  return navigator.userAgent.includes('Macintosh');
}

export function playerTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** By plain arithmetic, since the first use of `Intl` would hold up the first paint. */
export function playerDay(): string {
  const now = Date.now();
  return new Date(now - 60_000 * new Date(now).getTimezoneOffset()).toISOString().slice(0, 10);
}
