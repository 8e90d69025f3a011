/** Calls `listener` now, and whenever VS Code rewrites the theme's variables. Returns the way to stop that. */
export function watchTheme(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  listener();
  return () => observer.disconnect();
}

export function themeColour(id: string): string {
  return document.documentElement.style.getPropertyValue(`--vscode-${id.replace('.', '-')}`).trim();
}
