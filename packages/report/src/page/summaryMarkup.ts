import type { Skin } from '@tidepet/dots';
import {
  plainText,
  viewSummary,
  type Summary,
  type SummaryRow,
  type SummaryTable,
} from '@tidepet/projections';
import { inkColour } from './colour.js';
import { tag, type Markup } from './markup.js';

const SHOWN_ABOVE = ['job', 'jobUrl', 'Duration', 'Errors'];
/** The shortest bar is a round dot. */
const MIN_BAR_PERCENT = 12;

function pair(name: string, value: string): Markup {
  const parts = [tag('dt', {}, plainText(name)), tag('dd', {}, plainText(value))];
  return tag('div', {}, ...parts);
}

function bar(fill: string, share: number): Markup {
  const width = `${Math.max(MIN_BAR_PERCENT, Math.round(share * 100))}%`;
  const filled = tag('rect', { width, height: '6', rx: '3', fill });
  return tag('svg', { class: 'bar', width: '48', height: '6', 'aria-hidden': 'true' }, filled);
}

/** Each share of the time, with a bar in the colour of its lane. */
function timeTable({ title, rows }: SummaryTable, skin: Skin): Markup {
  const largestShare = Math.max(...rows.map(({ share = 0 }) => share));
  const lines = rows.map(({ cells, channel = 'other', share = 0 }) => {
    const [meaning = channel, ...figures] = cells;
    return tag(
      'tr',
      {},
      tag('th', { scope: 'row' }, meaning),
      tag('td', {}, bar(inkColour(skin, channel), share / largestShare)),
      ...figures.map((figure) => tag('td', {}, figure)),
    );
  });
  return tag('table', { class: 'shares' }, tag('caption', {}, title), tag('tbody', {}, ...lines));
}

/** The page goes to that moment when it is pressed. */
export function momentButton(atMs: number, text: string): Markup {
  const moment = { type: 'button', class: 'moment', 'data-at-ms': String(atMs) };
  return tag('button', { ...moment, 'aria-label': `Go to ${text}` }, text);
}

function tableRow(row: SummaryRow): Markup {
  const cells = row.cells.map(plainText).map((text, index) => {
    if (index < row.cells.length - 1 || row.atMs === undefined) return tag('td', {}, text);
    return tag('td', {}, momentButton(row.atMs, text));
  });
  return tag('tr', {}, ...cells);
}

function table({ title, columns, rows }: SummaryTable): Markup {
  const heads = columns.map((column) => tag('th', { scope: 'col' }, column));
  return tag(
    'table',
    {},
    tag('caption', {}, title),
    tag('thead', {}, tag('tr', {}, ...heads)),
    tag('tbody', {}, ...rows.map(tableRow)),
  );
}

/** A table that is too wide for a phone scrolls, and so must be reachable by key. */
function card(title: string, ...content: Markup[]): Markup {
  return tag(
    'div',
    { class: 'card', role: 'group', 'aria-label': title, tabindex: '0' },
    ...content,
  );
}

/** All that lies below the first screen. */
export function summaryMarkup(summary: Summary, skin: Skin): Markup[] {
  const { facts, notes, tables } = viewSummary(summary);
  const details = facts.filter(([name]) => !SHOWN_ABOVE.includes(name));
  // The first screen has every share of the wall-clock time, but only the largest channels.
  const shown = tables.filter(({ rows }) => summary.wallMs === null || !rows[0]?.channel);
  const cards = shown.map((one) =>
    card(one.title, one.rows[0]?.channel ? timeTable(one, skin) : table(one)),
  );
  const list = tag('dl', { class: 'facts' }, ...details.map(([name, value]) => pair(name, value)));
  return [
    tag('div', {}, ...notes.map((note) => tag('p', { class: 'note' }, note))),
    tag('div', { class: 'cards' }, ...cards, card('Details', tag('h3', {}, 'Details'), list)),
  ];
}
