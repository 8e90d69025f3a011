import type { Figure } from '../../src/text/records';

type Child = Node | string;

/** Strings become text nodes, so nothing from a file or a user is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function shape(tag: string, style: string): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  node.setAttribute('class', style);
  return node;
}

/** Takes the markup of a bundled SVG. */
export function icon(markup: string): HTMLElement {
  const node = element('span', { class: 'icon', 'aria-hidden': 'true' });
  node.innerHTML = markup;
  return node;
}

export function button(
  style: string,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const node = element('button', { type: 'button', class: style }, ...children);
  node.addEventListener('click', onClick);
  return node;
}

export function toolButton(label: string, markup: string, onClick: () => void): HTMLButtonElement {
  const node = button('tool', onClick, icon(markup));
  node.ariaLabel = node.title = label;
  return node;
}

/** Leaves equal text alone: a screen reader may speak a node again when it is replaced. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setPressed(node: HTMLElement, pressed: boolean): void {
  if (node.ariaPressed !== String(pressed)) node.ariaPressed = String(pressed);
}

export function figureList(figures: Figure[]): HTMLElement {
  // The spaces keep the words apart when the list is copied or read out.
  const items = figures.map(({ name, value, meaning }) =>
    element(
      'div',
      {},
      element('dt', {}, name),
      ' ',
      element('dd', {}, value),
      ' ',
      ...(meaning ? [element('dd', { class: 'meaning' }, meaning), ' '] : []),
    ),
  );
  return element('dl', { class: 'figures' }, ...items);
}

export function badges(labels: string[]): Child[] {
  return labels.flatMap((label) => [' ', element('span', { class: 'badge' }, label)]);
}

/** Calls `listener` now, and whenever VS Code rewrites the theme's variables. */
export function watchTheme(listener: () => void): void {
  listener();
  new MutationObserver(listener).observe(document.documentElement, { attributeFilter: ['style'] });
}

export function themeColour(id: string): string {
  return document.documentElement.style.getPropertyValue(`--vscode-${id.replace('.', '-')}`).trim();
}
