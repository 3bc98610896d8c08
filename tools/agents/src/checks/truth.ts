import type { Route } from '../harness/runScenario.js';
import type { Served } from '../model/standIn.js';

export interface Counts {
  readonly toolCalls: number;
  readonly failedToolCalls: number;
  readonly declinedToolCalls: number;
}

/** Turns a scripted call into what a route can show of it, which may be nothing. */
type Gap = (line: Served) => Served | undefined;

const isRuleDenial = (line: Served): boolean => line.outcome === 'declined' && !line.isAsked;
const isFailure = (line: Served): boolean => line.outcome === 'failed';
const isSubagents = (line: Served): boolean => line.isSubagent === true;

function lacksCall(applies: (line: Served) => boolean): Gap {
  return (line) => (applies(line) ? undefined : line);
}

function lacksOutcome(applies: (line: Served) => boolean): Gap {
  return (line) => (applies(line) ? { ...line, outcome: 'unknown' } : line);
}

/** The table in docs/agents.md, as rules. Any other difference from the script is a fault. */
const GAPS: Readonly<Record<string, Partial<Record<Route, readonly Gap[]>>>> = {
  codex: {
    stream: [lacksCall(isSubagents), lacksCall(isRuleDenial)],
    hooks: [lacksOutcome(isFailure), lacksOutcome(isRuleDenial)],
  },
  opencode: { stream: [lacksCall(isSubagents)], session: [lacksCall(isSubagents)] },
  gemini: {
    stream: [lacksCall(isSubagents), lacksOutcome(isFailure)],
  },
};

export function repliesShown(served: readonly Served[], agent: string, route: Route): Served[] {
  let shown = [...served];
  for (const gap of GAPS[agent]?.[route] ?? []) shown = shown.flatMap((line) => gap(line) ?? []);
  return shown;
}

export function expectedCounts(served: readonly Served[], agent: string, route: Route): Counts {
  const calls = repliesShown(served, agent, route).filter(({ call }) => call !== undefined);
  return {
    toolCalls: calls.length,
    failedToolCalls: calls.filter(isFailure).length,
    declinedToolCalls: calls.filter(({ outcome }) => outcome === 'declined').length,
  };
}

export function showsApiErrors(agent: string, route: Route): boolean {
  return !['codex hooks', 'gemini hooks', 'gemini session', 'qwen hooks'].includes(
    `${agent} ${route}`,
  );
}

/** After a fatal error or a signal, whether the route's last records are sent is a matter of luck. */
export function mayLoseItsEnd(agent: string, route: Route): boolean {
  return agent === 'codex' && route === 'otlp';
}

/** Now and then, the route does not give a running call that Esc stopped as declined. */
export function mayHideEsc(agent: string, route: Route): boolean {
  return agent === 'codex' && route === 'otlp';
}
