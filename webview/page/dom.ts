/** For the few nodes that are not Preact's: the board's own, and the roots that Preact draws into. */
export function createDiv(
  properties: Partial<
    Pick<HTMLElement, 'className' | 'role' | 'ariaLabel' | 'ariaLive' | 'textContent'>
  > = {},
): HTMLElement {
  return Object.assign(document.createElement('div'), properties);
}
