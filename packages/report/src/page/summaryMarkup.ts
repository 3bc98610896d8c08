import type { Skin } from '@tidepet/dots';
import {
  formatClock,
  outcomeText,
  plainText,
  viewSummary,
  type Summary,
  type SummaryRow,
  type SummaryTable,
} from '@tidepet/projections';
import { inkColour } from './colour.js';
import { jobLinkAttributes } from './jobLink.js';
import { tag, type Markup } from './markup.js';

const SHOWN_ABOVE = ['job', 'jobUrl', 'Duration', 'Errors'];
/** The shortest bar is a round dot. */
const MIN_BAR_PERCENT = 12;

function jobLine({ job, jobUrl }: Summary['labels']): Markup[] {
  const link = jobLinkAttributes(jobUrl);
  if (job === undefined && link === undefined) return [];
  const name = plainText(job ?? 'open it');
  return [tag('p', { class: 'job' }, 'CI job: ', link ? tag('a', link, name) : name)];
}

function pair(name: string, value: string, className?: string): Markup {
  const parts = [tag('dt', {}, plainText(name)), tag('dd', {}, plainText(value))];
  return tag('div', { class: className }, ...parts);
}

function headline({ durationMs, toolCalls, errors }: Summary): Markup {
  return tag(
    'dl',
    { class: 'headline' },
    pair('Duration', durationMs === null ? '–' : formatClock(durationMs)),
    pair('Tool calls', toolCalls?.toLocaleString('en') ?? '–'),
    pair('Errors', errors.toLocaleString('en'), errors > 0 ? 'bad' : undefined),
  );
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

function tableRow(row: SummaryRow): Markup {
  const cells = row.cells.map(plainText).map((text, index) => {
    if (index < row.cells.length - 1 || row.atMs === undefined) return tag('td', {}, text);
    const moment = { type: 'button', class: 'moment', 'data-at-ms': String(row.atMs) };
    return tag('td', {}, tag('button', { ...moment, 'aria-label': `Go to ${text}` }, text));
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

/** The blocks of a summary, from the top of its panel down. */
export function summaryMarkup(summary: Summary, skin: Skin): Markup[] {
  const { facts, notes, tables } = viewSummary(summary);
  const details = facts.filter(([name]) => !SHOWN_ABOVE.includes(name));
  return [
    ...jobLine(summary.labels),
    tag('h3', {}, outcomeText(summary)),
    headline(summary),
    ...summary.causes.map(({ text }) => tag('p', { class: 'cause' }, plainText(text))),
    ...notes.map((note) => tag('p', { class: 'note' }, note)),
    ...tables.map((one) => (one.rows[0]?.channel ? timeTable(one, skin) : table(one))),
    tag('h3', {}, 'Details'),
    tag('dl', { class: 'facts' }, ...details.map(([name, value]) => pair(name, value))),
  ];
}
