import { labelOf, startEpochMsOf, totalRuns, type RunTotals } from '@tidepet/projections/history';
import type { ListedRun } from './listedRun.js';

/** A run whose start is not known is left out when a time is given. */
export interface RunSelection {
  /** It began at or after this moment. */
  readonly sinceEpochMs?: number | undefined;
  /** It began before this moment. */
  readonly untilEpochMs?: number | undefined;
  /** It has all of these. An empty value means that it lacks the label. */
  readonly labels?: Readonly<Record<string, string>> | undefined;
}

export function selectRuns(runs: readonly ListedRun[], selection: RunSelection): ListedRun[] {
  const { sinceEpochMs = -Infinity, untilEpochMs = Infinity } = selection;
  const labels = Object.entries(selection.labels ?? {});
  const isTimed = Number.isFinite(sinceEpochMs) || Number.isFinite(untilEpochMs);
  return runs.filter((run) => {
    if (!labels.every(([key, value]) => (labelOf(run, key) ?? '') === value)) return false;
    if (!isTimed) return true;
    const startMs = startEpochMsOf(run) ?? NaN;
    return startMs >= sinceEpochMs && startMs < untilEpochMs;
  });
}

type Totalled = Pick<
  ListedRun,
  'durationMs' | 'usage' | 'toolCalls' | 'failedToolCalls' | 'errors'
>;

/** These sort a run and a group alike. */
const FIGURES = {
  cost: ({ usage }) => usage?.costUsd ?? (usage?.pricedCostUsd || null),
  duration: ({ durationMs }) => durationMs,
  tokens: ({ usage }) => usage?.totalTokens ?? null,
  calls: ({ toolCalls }) => toolCalls,
  failures: ({ failedToolCalls }) => failedToolCalls,
  errors: ({ errors }) => errors,
} satisfies Record<string, (item: Totalled) => number | null>;
const WORST_FIRST = ['failed', 'stopped', 'interrupted', 'unknown', 'running', 'succeeded'];

export type SortKey = keyof typeof FIGURES | 'start' | 'outcome' | 'name';

/** The largest first, and the unknown last. Equals keep their order. */
function largestFirst<Item>(
  items: readonly Item[],
  figureOf: (item: Item) => number | null,
): Item[] {
  const figured = items.map((item) => ({ item, figure: figureOf(item) ?? -Number.MAX_VALUE }));
  return figured.sort((left, right) => right.figure - left.figure).map(({ item }) => item);
}

function inNameOrder<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  return items.toSorted((left, right) => {
    return Number(nameOf(left) > nameOf(right)) - Number(nameOf(left) < nameOf(right));
  });
}

/** The newest, the largest or the worst first. Names go in their own order. */
export function sortRuns(runs: readonly ListedRun[], key: SortKey): ListedRun[] {
  if (key === 'outcome') return largestFirst(runs, (run) => -WORST_FIRST.indexOf(run.outcome));
  if (key !== 'name' && key !== 'start') return largestFirst(runs, FIGURES[key]);
  const byName = inNameOrder(runs, ({ name }) => name);
  return key === 'name' ? byName : largestFirst(byName, startEpochMsOf);
}

/** Such as `2026-12-25`, by this machine's clock. */
export function localDayOf(date: Date): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

function mondayOf(date: Date): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() - ((date.getDay() + 6) % 7));
}

const GROUPINGS = new Map<string, (run: ListedRun) => string | null>([
  ['day', ({ startedAt }) => startedAt && localDayOf(new Date(startedAt))],
  ['week', ({ startedAt }) => startedAt && localDayOf(mondayOf(new Date(startedAt)))],
  ['month', ({ startedAt }) => startedAt && localDayOf(new Date(startedAt)).slice(0, -3)],
  ['outcome', ({ outcome }) => outcome],
  ['format', ({ format }) => format],
  ['agent', ({ format }) => format.replace(/-.*/, '')],
  ['model', ({ usage }) => usage?.models[0] ?? null],
  ['project', ({ project }) => project],
]);

export interface RunGroup extends RunTotals {
  /** Null for the runs that have none. */
  readonly key: string | null;
}

/** `by` is a label's key, or a word such as `day`. A label comes first. Groups keep the runs' order. */
export function groupRuns(runs: readonly ListedRun[], by: string, sort: SortKey): RunGroup[] {
  const label = by.replace(/^label[:=.]/, '');
  const isLabel = runs.some((run) => labelOf(run, label) !== null);
  const keyOf = (isLabel ? undefined : GROUPINGS.get(by)) ?? ((run) => labelOf(run, label));
  const members = new Map<string | null, ListedRun[]>();
  for (const run of runs) {
    const key = keyOf(run);
    if (members.get(key)?.push(run) === undefined) members.set(key, [run]);
  }
  const groups = Array.from(members, ([key, group]) => ({ key, ...totalRuns(group) }));
  if (sort === 'start') return groups;
  if (sort === 'name') return inNameOrder(groups, ({ key }) => key ?? '');
  if (sort !== 'outcome') return largestFirst(groups, FIGURES[sort]);
  return largestFirst(groups, ({ successRate }) => (successRate === null ? null : -successRate));
}
