import { tag, type Attributes } from '@tidepet/report/internal/page';
import { element, toDom } from '../dom.js';

/** Strokes on a grid of 20 by 20. */
export const ICONS = {
  bell: 'M4 14h12l-1.5-2.2V8a4.5 4.5 0 0 0-9 0v3.8zM8.5 16.7h3',
  play: 'M6.5 4.5v11l9-5.5z',
  pause: 'M7 4.5v11M13 4.5v11',
  zoomIn: 'M9 3.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 1 0 0-11M13 13l3.5 3.5M6.8 9h4.4M9 6.8v4.4',
  zoomOut: 'M9 3.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 1 0 0-11M13 13l3.5 3.5M6.8 9h4.4',
  expand: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4',
  shrink: 'M4 8h4V4M12 4v4h4M16 12h-4v4M8 16v-4H4',
  outward: 'M7 13l6-6M8 7h5v5',
  close: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  link: 'M8 12l4-4M9 5.5l1-1a3.8 3.8 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.8 3.8 0 0 1 4.5 10l1-1',
  theme: 'M10 3.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13v13M12 5v10M14 6v8',
  sound: 'M3.5 8v4H6l4 3.5v-11L6 8zM13 8a3 3 0 0 1 0 4M15.2 5.8a6 6 0 0 1 0 8.4',
  muted: 'M3.5 8v4H6l4 3.5v-11L6 8zM13.2 8.2l3.6 3.6M16.8 8.2l-3.6 3.6',
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): Element {
  const attributes = { class: `icon ${name}`, viewBox: '0 0 20 20', 'aria-hidden': 'true' };
  return toDom(tag('svg', attributes, tag('path', { d: ICONS[name] })));
}

export function button(
  content: Node | string,
  onPress: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const created = element('button', { type: 'button', ...attributes }, content);
  created.addEventListener('click', () => onPress());
  return created;
}

export function iconButton(name: IconName, label: string, onPress: () => void): HTMLButtonElement {
  return button(icon(name), onPress, { class: 'square', 'aria-label': label, title: label });
}

/** Gives an icon button another icon and label. */
export function changeIcon(target: HTMLButtonElement, name: IconName, label: string): void {
  if (target.title === label) return;
  target.title = target.ariaLabel = label;
  target.replaceChildren(icon(name));
}

export function select(
  label: string,
  options: readonly (readonly [value: string, text: string])[],
  onChoose: (value: string) => void,
): HTMLSelectElement {
  const choices = options.map(([value, text]) => element('option', { value }, text));
  const created = element('select', { 'aria-label': label, title: label }, ...choices);
  created.addEventListener('change', () => onChoose(created.value));
  return created;
}
