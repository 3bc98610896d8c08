import { plainText } from '../text/plainText.js';
import { viewSummary } from './summaryView.js';
/** Rows of cells as lines whose columns line up. */
export function alignColumns(rows) {
    const plainRows = rows.map((cells) => cells.map(plainText));
    const widths = [];
    for (const cells of plainRows) {
        cells.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
    }
    return plainRows.map((cells) => {
        const padded = cells.map((cell, column) => cell.padEnd(widths[column] ?? 0));
        return padded.join('  ').trimEnd();
    });
}
function textTable({ title, columns, rows }) {
    const lines = alignColumns([columns, ...rows.map((row) => row.cells)]);
    return [plainText(title), ...lines.map((line) => `  ${line}`)].join('\n');
}
export function summaryText(summary) {
    const { facts, notes, tables } = viewSummary(summary);
    const blocks = [
        alignColumns(facts).join('\n'),
        notes.map(plainText).join('\n'),
        ...tables.map(textTable),
    ];
    return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}
/** Text that Markdown shows as it is. */
export function markdownText(text) {
    return plainText(text)
        .replace(/[\\`*_[\]|~#!$]|:(?=\/\/)/g, '\\$&')
        .replace(/[&<>@]/g, (character) => `&#${character.charCodeAt(0)};`);
}
export function markdownTable(columns, rows) {
    const line = (cells) => `| ${cells.join(' | ')} |`;
    const body = rows.map((cells) => line(cells.map(markdownText)));
    return [line(columns), line(columns.map(() => '---')), ...body].join('\n');
}
export function summaryMarkdown(summary, title = 'Tidepet report') {
    const { facts, notes, tables } = viewSummary(summary);
    const blocks = [
        `## ${markdownText(title)}`,
        markdownTable(['Run', ''], facts),
        ...notes.map((note) => `> ${markdownText(note)}`),
        ...tables.flatMap(({ title: tableTitle, columns, rows }) => [
            `### ${markdownText(tableTitle)}`,
            markdownTable(columns.map(markdownText), rows.map((row) => row.cells)),
        ]),
        'To watch a moment, run `tidepet play LOG --at TIME`.',
    ];
    return `${blocks.join('\n\n')}\n`;
}
