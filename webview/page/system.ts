/** The keyboard and mouse are those of the page's machine, which in a remote window is not the host's. */
export function isMac(): boolean {
  return navigator.userAgent.includes('Macintosh');
}

export function playerTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
