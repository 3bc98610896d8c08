import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/prepareCheckout.js';
import { cellsOf } from './table.js';

const PAGE = join(ROOT, 'docs/performance.md');

function splitRow(line) {
  return line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());
}

/** By the page's column headings. A column that is not named here is left as it is. */
function figuresOf(result) {
  const [, value, peer, , , outcome] = cellsOf(result);
  const { atMost, atLeast } = result.target ?? {};
  const bound = `${atMost === undefined ? '≥' : '≤'} ${(atMost ?? atLeast)?.toLocaleString('en')}`;
  const target = outcome === 'met' ? bound : `${bound}, ${outcome}`;
  return { Result: value, Peer: peer, Target: result.target === undefined ? '' : target };
}

/** Puts each result in the row of docs/performance.md that has its name. */
export async function writeFigures(results) {
  const unwritten = new Map(results.map((result) => [result.name, result]));
  let headings = [];
  const lines = readFileSync(PAGE, 'utf8')
    .split('\n')
    .map((line) => {
      const cells = line.startsWith('|') ? splitRow(line) : [];
      if (cells[0] === 'Measure') headings = cells;
      const result = unwritten.get(cells[0]);
      if (result === undefined) return line;
      unwritten.delete(result.name);
      const figures = figuresOf(result);
      return `| ${headings.map((heading, index) => figures[heading] ?? cells[index]).join(' | ')} |`;
    });
  const { format, resolveConfig } = await import('prettier');
  const options = { ...(await resolveConfig(PAGE)), filepath: PAGE };
  writeFileSync(PAGE, await format(lines.join('\n'), options));
  for (const name of unwritten.keys()) console.error(`bench: the page has no row for "${name}".`);
}
