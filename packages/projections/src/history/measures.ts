import type { RunFigures } from './runFigures.js';
import { successOf, testsPassedOf } from './runTotals.js';
import { known, mean, median, sum } from './statistics.js';

export type Unit = 'share' | 'ms' | 'usd' | 'count';

/** One thing by which runs are compared. */
export interface Measure {
  readonly name: string;
  readonly title: string;
  readonly unit: Unit;
  readonly isMoreBetter?: boolean;
  /** One value for each run that shows it. */
  values(runs: readonly RunFigures[]): number[];
  /** One figure for them all. */
  figure(runs: readonly RunFigures[]): number | null;
}

type ValueOf = (run: RunFigures) => number | null | undefined;

function averaged(average: typeof mean, valueOf: ValueOf): Pick<Measure, 'values' | 'figure'> {
  return {
    values: (runs) => known(runs, valueOf),
    figure: (runs) => average(known(runs, valueOf)),
  };
}

function time(name: string, title: string, valueOf: ValueOf): Measure {
  return { name, title, unit: 'ms', ...averaged(median, valueOf) };
}

function amount(name: string, title: string, unit: Unit, valueOf: ValueOf): Measure {
  return { name, title, unit, ...averaged(mean, valueOf) };
}

export const RUN_MEASURES: readonly Measure[] = [
  { ...amount('testsPassedRate', 'Tests passed', 'share', testsPassedOf), isMoreBetter: true },
  { ...amount('successRate', 'Success rate', 'share', successOf), isMoreBetter: true },
  time('durationMs', 'Time', (run) => run.durationMs),
  time('wallMs.tools', 'Time in tools', (run) => run.wallMs?.tools),
  time('wallMs.model', 'Time in the model', (run) => run.wallMs?.model),
  time('wallMs.waiting', 'Time waiting for a person', (run) => run.wallMs?.waiting),
  amount('costUsd', 'Cost', 'usd', (run) => run.usage?.costUsd),
  amount('totalTokens', 'Tokens', 'count', (run) => run.usage?.totalTokens),
  amount('toolCalls', 'Tool calls', 'count', (run) => run.toolCalls),
  amount('retries', 'Retries', 'count', (run) => run.retries),
];

export function usesOf(label: string, runs: readonly RunFigures[]): RunFigures['tools'] {
  return runs.flatMap(({ tools }) => tools.filter((tool) => tool.label === label));
}

/** The calls of one run fail together, so a run is one value, however many calls it made. */
export function failureMeasure(label: string): Measure {
  return {
    name: `failed.${label}`,
    title: `${label} calls that failed`,
    unit: 'share',
    values: (runs) => usesOf(label, runs).map(({ failed, calls }) => failed / calls),
    figure(runs) {
      const uses = usesOf(label, runs);
      const calls = sum(uses.map((use) => use.calls));
      return calls === 0 ? null : sum(uses.map((use) => use.failed)) / calls;
    },
  };
}
