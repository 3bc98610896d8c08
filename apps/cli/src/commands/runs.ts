import {
  groupRuns,
  isStoreUrl,
  sortRuns,
  totalRuns,
  type ListedRun,
  type SortKey,
  type UnreadableRun,
} from '@tidepet/history';
import { withoutCredentials } from '@tidepet/log';
import type { Context } from '../context.js';
import { findRuns, type RunFlags } from '../history/findRuns.js';
import { groupLines, runLines, totalsLine } from '../history/runsText.js';
import { print, say, withoutRunnerCommands } from '../io/messages.js';

interface RunsOptions extends RunFlags {
  readonly sort?: SortKey;
  readonly groupBy?: string;
  readonly limit?: number;
  readonly json?: boolean;
}

const NO_RUNS = [
  "No runs were found. A run is a log's folder, or an agent's own session file.",
  "Unpack a zip archive first, and name any other file of an agent's itself.",
].join('\n');

function rowJson(run: ListedRun | UnreadableRun): string {
  const { name } = run;
  const address = isStoreUrl(run.address) ? withoutCredentials(run.address) : run.address;
  if ('error' in run)
    return JSON.stringify({ name, address, outcome: 'unknown', error: run.error });
  const { project, warnings } = run;
  return JSON.stringify({ name, address, project, warnings, ...run.summary() });
}

/** A run to a line, since thousands of indented summaries are slow to write and no use to read. */
function listJson(rows: readonly (ListedRun | UnreadableRun)[], rest: object): string {
  return `{"runs":[\n${rows.map(rowJson).join(',\n')}\n],${JSON.stringify(rest).slice(1)}\n`;
}

export async function showRuns(
  context: Context,
  paths: readonly string[],
  options: RunsOptions,
): Promise<undefined> {
  const { sort = 'start', groupBy, limit, json } = options;
  const projections = json ? context.host.projections : undefined;
  const { runs, unreadable } = await findRuns(context, paths, options, projections);
  const totals = totalRuns(runs);
  const groups = groupBy === undefined ? undefined : groupRuns(runs, groupBy, sort).slice(0, limit);
  const sorted = sort === 'start' ? runs : sortRuns(runs, sort);
  const listed = groups ? sorted : sorted.slice(0, limit);
  if (json) {
    const all = { ...totals, runs: runs.length + unreadable.length, unreadable: unreadable.length };
    await print(listJson([...listed, ...unreadable], { totals: all, groups }));
  } else if (runs.length + unreadable.length === 0) {
    const isChosen = (options.since ?? options.until ?? options.label) !== undefined;
    say(isChosen ? 'No run fits those flags.' : NO_RUNS);
  } else {
    const faults = unreadable.length === 0 ? [] : ['', ...runLines([], unreadable)];
    const lines = groups
      ? [...groupLines(groupBy ?? '', groups), ...faults]
      : runLines(listed, unreadable);
    const table = withoutRunnerCommands(lines.join('\n'));
    await print(`${table}\n\n${totalsLine(totals, unreadable.length)}\n`);
  }
}
