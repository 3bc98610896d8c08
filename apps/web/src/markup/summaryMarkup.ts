import type { Skin } from '@tidepet/dots';
import {
  formatClock,
  plainText,
  viewSummary,
  type Summary,
  type SummaryRow,
  type SummaryTable,
} from '@tidepet/runtime';
import { inkColour } from './colour.js';
import { tag, type Markup } from './markup.js';

function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

function jobLine({ job, jobUrl }: Summary['labels']): Markup[] {
  const name = plainText(job ?? 'Open the job');
  if (jobUrl !== undefined && isWebAddress(jobUrl)) {
    const link = tag('a', { href: jobUrl, rel: 'noopener noreferrer', target: '_blank' }, name);
    return [tag('p', { class: 'job' }, 'CI job: ', link)];
  }
  return job === undefined ? [] : [tag('p', { class: 'job' }, `CI job: ${name}`)];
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

function bar({ channel, share }: SummaryRow, skin: Skin): Markup[] {
  if (channel === undefined || share === undefined) return [];
  const width = `${Math.max(1, Math.round(share * 100))}%`;
  const filled = tag('rect', { width, height: '4', rx: '2', fill: inkColour(skin, channel) });
  return [tag('svg', { class: 'bar', width: '80', height: '4', 'aria-hidden': 'true' }, filled)];
}

function tableRow(row: SummaryRow, skin: Skin): Markup {
  const cells = row.cells.map(plainText).map((text, index) => {
    if (index === row.cells.length - 1 && row.atMs !== undefined) {
      const moment = { type: 'button', class: 'moment', 'data-at-ms': String(row.atMs) };
      return tag('td', {}, tag('button', { ...moment, 'aria-label': `Go to ${text}` }, text));
    }
    return tag('td', {}, text, ...(index === 0 ? bar(row, skin) : []));
  });
  return tag('tr', {}, ...cells);
}

function table({ title, columns, rows }: SummaryTable, skin: Skin): Markup {
  const heads = columns.map((column) => tag('th', { scope: 'col' }, column));
  const hasBars = rows.some((row) => row.share !== undefined);
  return tag(
    'table',
    { class: hasBars ? 'shares' : undefined },
    tag('caption', {}, title),
    tag('thead', {}, tag('tr', {}, ...heads)),
    tag('tbody', {}, ...rows.map((row) => tableRow(row, skin))),
  );
}

/** The blocks of a summary, from the top of its panel down. */
export function summaryMarkup(summary: Summary, skin: Skin): Markup[] {
  const { facts, notes, tables } = viewSummary(summary);
  return [
    ...jobLine(summary.labels),
    headline(summary),
    ...notes.map((note) => tag('p', { class: 'note' }, note)),
    ...tables.map((one) => table(one, skin)),
    tag('h3', {}, 'Details'),
    tag('dl', { class: 'facts' }, ...facts.map(([name, value]) => pair(name, value))),
  ];
}
