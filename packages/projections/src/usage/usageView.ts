import type { SummaryTable, SummaryView } from '../summary/summaryView.js';
import { formatShare, formatTokens, formatUsd } from '../text/amounts.js';
import { formatClock } from '../text/duration.js';
import type { TotalUsage, Usage, UsageFigures } from './usage.js';

const COLUMNS = ['Input', 'Output', 'Cache read', 'Cache write', 'Cost'];
const TIME_ROWS = 5;

type Costs = Pick<UsageFigures, 'costUsd' | 'assumedCostUsd'>;

/** `$0.42`, or `roughly $0.42` if it rests on an assumed price. Null if it is not known. */
export function amountText({ costUsd, assumedCostUsd }: Costs): string | null {
  if (costUsd !== null) return formatUsd(costUsd);
  return assumedCostUsd === null ? null : `roughly ${formatUsd(assumedCostUsd)}`;
}

/** Such as `$0.42`, `about $0.42`, `roughly $0.42` or `over $0.42`. Null if none of it is known. */
export function costText(usage: UsageFigures): string | null {
  const { costSource, pricedCostUsd } = usage;
  const amount = amountText(usage);
  if (amount === null) return pricedCostUsd > 0 ? `over ${formatUsd(pricedCostUsd)}` : null;
  return costSource === 'estimated' ? `about ${amount}` : amount;
}

/** Such as `at the prices of claude-opus-5`. Null if no price was assumed. */
export function assumptionText({ assumedFrom }: Pick<TotalUsage, 'assumedFrom'>): string | null {
  return assumedFrom.length === 0 ? null : `at the prices of ${assumedFrom.join(' and ')}`;
}

function costFact(usage: TotalUsage): string {
  const source = usage.costSource === 'reported' ? "the agent's own figure" : 'estimated';
  const amount = amountText(usage);
  if (amount === null) return costText(usage) ?? 'unknown';
  return `${amount} (${assumptionText(usage) ?? source})`;
}

/** The cost or, where that is not known, the tokens. */
export function usageText(usage: UsageFigures): string {
  return costText(usage) ?? `${formatTokens(usage.totalTokens)} tokens`;
}

export function usageFacts(usage: TotalUsage | null): SummaryView['facts'] {
  if (usage === null) return [];
  const { totalTokens, cacheShare, peakContextTokens: peak } = usage;
  const cache = cacheShare ? ` (${formatShare(cacheShare)} of the input came from the cache)` : '';
  return [
    ['Cost', costFact(usage)],
    ['Tokens', formatTokens(totalTokens) + cache],
    ...(peak === null ? [] : [['Largest context', `${formatTokens(peak)} tokens`] as const]),
  ];
}

function cellsOf(name: string, usage: UsageFigures): { cells: string[] } {
  const counts = [
    usage.inputTokens,
    usage.outputTokens,
    usage.cacheReadTokens,
    usage.cacheWriteTokens,
  ];
  const cost = amountText(usage) ?? 'unknown';
  return { cells: [name, ...counts.map(formatTokens), cost] };
}

function modelTable({ byModel }: TotalUsage): SummaryTable {
  const rows = byModel.map((part) => cellsOf(part.model, part));
  return { title: 'Tokens by model', columns: ['Model', ...COLUMNS], rows };
}

/** A few of the points, evenly spread, with the last among them. */
function timeTable({ overTime }: Usage): SummaryTable {
  const points = overTime.length < TIME_ROWS ? [] : overTime;
  const partOf = (index: number): number => Math.floor((index * TIME_ROWS) / points.length);
  const rows = points
    .filter((_, index) => partOf(index) < partOf(index + 1))
    .map(({ atMs, totalTokens, contextTokens, ...costs }) => {
      const cost = amountText(costs) ?? 'unknown';
      const context = contextTokens === null ? 'unknown' : formatTokens(contextTokens);
      return { atMs, cells: [formatTokens(totalTokens), cost, context, formatClock(atMs)] };
    });
  return {
    title: 'Tokens over time',
    columns: ['Tokens so far', 'Cost so far', 'Context', 'At'],
    rows,
  };
}

export function usageTables(usage: Usage | null): SummaryTable[] {
  if (usage === null) return [];
  const rows = usage.bySubagent.map((part) => cellsOf(part.name, part));
  const subagents = { title: 'Tokens by subagent', columns: ['Agent', ...COLUMNS], rows };
  return [modelTable(usage), subagents, timeTable(usage)];
}
