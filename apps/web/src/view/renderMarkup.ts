import type { Markup } from '@tidepet/report/internal/page';
import { h, render, type ComponentChild } from 'preact';

function toNode(markup: Markup | string): ComponentChild {
  if (typeof markup === 'string') return markup;
  return h(markup.name, markup.attributes, markup.children.map(toNode));
}

/** Changes only what differs from the last markup that `parent` was given. */
export function renderMarkup(markups: readonly Markup[], parent: Element): void {
  render(markups.map(toNode), parent);
}
