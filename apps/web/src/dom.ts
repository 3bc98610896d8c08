import type { Attributes, Markup } from '@tidepet/report/internal/page';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const SVG_TAGS = ['svg', 'path', 'rect'];

/** Leaves an equal value alone, so that it is cheap to call on every frame. */
export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) target.removeAttribute(key);
    else if (target.getAttribute(key) !== value) target.setAttribute(key, value);
  }
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setShown(target: Element, isShown: boolean): void {
  target.toggleAttribute('hidden', !isShown);
}

export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const created = document.createElement(name);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

export function toDom({ name, attributes, children }: Markup): Element {
  const created = SVG_TAGS.includes(name)
    ? document.createElementNS(SVG_NAMESPACE, name)
    : document.createElement(name);
  setAttributes(created, attributes);
  created.append(...children.map((child) => (typeof child === 'string' ? child : toDom(child))));
  return created;
}
