import { plainText } from '../text/plainText.js';
import type { Summary } from './summary.js';
import { viewSummary, type SummaryTable } from './summaryView.js';

const WEB_ADDRESS = /^https?:\/\/[\w.~:/?#@!$&'()*+,;=%-]+$/i;
const JOB_LABELS = ['job', 'jobUrl'];

/** Rows of cells as lines whose columns line up. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const plainRows = rows.map((cells) => cells.map(plainText));
  const widths: number[] = [];
  for (const cells of plainRows) {
    cells.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  return plainRows.map((cells) => {
    const padded = cells.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    return padded.join('  ').trimEnd();
  });
}

function textTable({ title, columns, rows }: SummaryTable): string {
  const lines = alignColumns([columns, ...rows.map((row) => row.cells)]);
  return [plainText(title), ...lines.map((line) => `  ${line}`)].join('\n');
}

/** The table of time goes first, with its causes under it, and the others after the facts. */
function splitTables(tables: readonly SummaryTable[]): [SummaryTable[], SummaryTable[]] {
  const timeTableCount = Number(tables[0]?.rows[0]?.share !== undefined);
  return [tables.slice(0, timeTableCount), tables.slice(timeTableCount)];
}

function joinBlocks(blocks: readonly string[]): string {
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}

export function summaryText(summary: Summary): string {
  const { headline, facts, notes, tables } = viewSummary(summary);
  const [timeTables, otherTables] = splitTables(tables);
  return joinBlocks([
    plainText(headline),
    ...timeTables.map(textTable),
    summary.causes.map(({ text }) => plainText(text)).join('\n'),
    alignColumns(facts).join('\n'),
    notes.map(plainText).join('\n'),
    ...otherTables.map(textTable),
  ]);
}

/** Text that Markdown shows as it is. */
function markdownText(text: string): string {
  return plainText(text)
    .replace(/[\\`*_[\]|~#!$]|:(?=\/\/)/g, '\\$&')
    .replace(/[&<>@]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markdownTable(
  columns: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const body = rows.map((cells) => line(cells.map(markdownText)));
  return [line(columns), line(columns.map(() => '---')), ...body].join('\n');
}

function markdownSection({ title, columns, rows }: SummaryTable): string {
  const cells = rows.map((row) => row.cells);
  return `### ${markdownText(title)}\n\n${markdownTable(columns.map(markdownText), cells)}`;
}

/** A label is anyone's text, so only a plain web address becomes a link. */
function jobLink({ job = 'open it', jobUrl = '' }: Summary['labels']): string {
  if (!WEB_ADDRESS.test(jobUrl)) return '';
  const target = jobUrl.replaceAll('(', '%28').replaceAll(')', '%29');
  return `CI job: [${markdownText(job)}](${target})`;
}

export function summaryMarkdown(summary: Summary, title = 'Tidepet report'): string {
  const { headline, facts, notes, tables } = viewSummary(summary);
  const [timeTables, otherTables] = splitTables(tables);
  const link = jobLink(summary.labels);
  const unlinked = facts.filter(([name]) => link === '' || !JOB_LABELS.includes(name));
  const afterTitle = headline.charAt(0).toLowerCase() + headline.slice(1);
  return joinBlocks([
    `## ${markdownText(`${title}: ${afterTitle}`)}`,
    link,
    ...timeTables.map(markdownSection),
    summary.causes.map(({ text }) => markdownText(text)).join(' '),
    markdownTable(['Run', ''], unlinked),
    ...notes.map((note) => `> ${markdownText(note)}`),
    ...otherTables.map(markdownSection),
    'To watch a moment, run `tidepet play LOG --at TIME`.',
  ]);
}
