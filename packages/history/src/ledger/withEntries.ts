import type { Summary } from '@tidepet/projections';
import { totalOfModels, type RunFigures } from '@tidepet/projections/history';
import type { ListedRun } from '../listedRun.js';
import { usageOf, type Entry } from './entries.js';

const PART_NOTE =
  'Usage, calls, errors and the duration are of what this list counts for the run. The rest is of its whole file or log.';

function toolsOf(calls: readonly Entry[]): RunFigures['tools'] {
  const tools = new Map<string, { label: string; calls: number; failed: number }>();
  for (const { label = '', outcome } of calls) {
    const tool = tools.get(label) ?? { label, calls: 0, failed: 0 };
    tool.calls++;
    if (outcome === 'failed') tool.failed++;
    tools.set(label, tool);
  }
  return [...tools.values()];
}

/** A run with the figures of these entries, which are in the order of their moments. */
export function withEntries(run: ListedRun, entries: readonly Entry[]): ListedRun {
  const calls = entries.filter(({ kind }) => kind === 'call');
  const ifShown = (some: readonly Entry[]): number | null =>
    run.toolCalls === null ? null : some.length;
  const [firstMs, lastMs] = [entries[0]?.atEpochMs, entries.at(-1)?.atEpochMs];
  const worked = typeof firstMs === 'number' ? ([firstMs, lastMs ?? firstMs] as const) : null;
  const figures = {
    startedAt: worked ? new Date(worked[0]).toISOString() : run.startedAt,
    durationMs: worked ? worked[1] - worked[0] : run.durationMs && 0,
    toolCalls: ifShown(calls),
    failedToolCalls: ifShown(calls.filter(({ outcome }) => outcome === 'failed')),
    errors: entries.filter(({ isError }) => isError).length,
  };
  // A part with no reply cost nothing, if the run shows its usage at all.
  const usage = usageOf(entries) ?? (run.usage && totalOfModels([], null));
  function summary(): Summary {
    const whole = run.summary();
    return {
      ...whole,
      ...figures,
      declinedToolCalls: ifShown(calls.filter(({ outcome }) => outcome === 'declined')),
      usage: usage && { ...usage, bySubagent: [], overTime: [] },
      notes: [...new Set([...whole.notes, PART_NOTE])],
    };
  }
  const unknown = { wallMs: null, retries: null };
  const ledger = { workedEpochMs: worked, entries: () => entries };
  return { ...run, ...figures, ...unknown, ...ledger, usage, tools: toolsOf(calls), summary };
}
