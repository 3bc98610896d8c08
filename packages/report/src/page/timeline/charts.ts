import { formatTokens, formatUsd, type Waterfall, type UsageLevel } from '@tidepet/projections';
import { tag, type Markup } from '../markup.js';
import { line, type Sheet } from './sheet.js';

const HEIGHT = 36;
const TOP = 5;

interface Chart {
  readonly name: string;
  readonly field: Exclude<keyof UsageLevel, 'atMs'>;
  readonly format: (value: number) => string;
}

const COST: Chart = { name: 'cost', field: 'costUsd', format: formatUsd };
const TOKENS: Chart = { name: 'tokens', field: 'totalTokens', format: formatTokens };
const CONTEXT: Chart = { name: 'context', field: 'contextTokens', format: formatTokens };

/** Tokens stand in for a cost that is not known. */
function chartsOf({ usage, isPriced }: Waterfall): Chart[] {
  const charts = [isPriced ? COST : TOKENS, CONTEXT];
  return charts.filter(({ field }) => usage.some((level) => level[field] > 0));
}

function chartLine(sheet: Sheet, { name, field, format }: Chart, { usage }: Waterfall): Markup {
  const peak = usage.reduce((most, level) => Math.max(most, level[field]), 0);
  const heights = new Map<number, number>();
  for (const level of usage) {
    if (level.atMs > sheet.toMs) break;
    const y = HEIGHT - (Math.max(0, level[field]) / peak) * (HEIGHT - TOP);
    heights.set(Math.round(sheet.xOf(level.atMs)), Math.round(y * 10) / 10);
  }
  const steps = [...heights].map(([x, y]) => `H${x}V${y}`).join('');
  const edge = `M0 ${HEIGHT}${steps}H${Math.round(sheet.xOf(sheet.endMs))}`;
  const box = { viewBox: `0 0 ${sheet.width} ${HEIGHT}`, preserveAspectRatio: 'none' };
  const paths = [tag('path', { class: 'area', d: `${edge}V${HEIGHT}z` }), tag('path', { d: edge })];
  const figure = field === 'contextTokens' ? peak : (usage.at(-1)?.[field] ?? 0);
  return line(
    name,
    HEIGHT,
    [tag('svg', { class: `chart ${name}`, ...box }, ...paths)],
    format(figure),
  );
}

/** The cost so far, with its total, and the main agent's context, with its peak. */
export function chartLines(sheet: Sheet, waterfall: Waterfall): Markup[] {
  return chartsOf(waterfall).map((chart) => chartLine(sheet, chart, waterfall));
}

/** What the charts show at a moment, such as `cost $0.42`. */
export function usageAt(waterfall: Waterfall, timeMs: number): string[] {
  const level = waterfall.usage.findLast(({ atMs }) => atMs <= timeMs);
  if (level === undefined) return [];
  return chartsOf(waterfall).map(({ name, field, format }) => `${name} ${format(level[field])}`);
}
