import { expect, test } from '@jest/globals';
import type { Route } from '../harness/runScenario.js';
import type { Served } from '../model/standIn.js';
import type { Usage } from '../model/wire.js';
import type { Check } from './check.js';
import { mayLoseItsEnd } from './truth.js';

const COUNTS = ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens'] as const;

function sumOf(usages: readonly (Usage | null | undefined)[]): Record<string, number> {
  const total = (name: keyof Usage): number =>
    usages.reduce((sum, usage) => sum + (usage?.[name] ?? 0), 0);
  return Object.fromEntries(COUNTS.map((name) => [name, total(name)]));
}

/** A route may leave out the requests beside the task, such as one for a title. */
function allowedSums(served: readonly Served[]): Record<string, number>[] {
  const ofTask = served.filter(({ prompt }) => prompt !== undefined);
  return [served, ofTask].map((lines) => sumOf(lines.map(({ usage }) => usage)));
}

/** `run` and the hooks bring in the session's file, so every route has each reply, and only once. */
export const checkUsage: Check = ({ agent, scenario, routes, run, recorded }) => {
  const isCutShort = ['fatal', 'sigterm'].includes(scenario.name);
  const isSure = (route: Route): boolean => !isCutShort || !mayLoseItsEnd(agent.name, route);

  test.each(routes.filter(isSure))('%s gives the tokens of the script', async (route) => {
    const { summaries } = await recorded(route);
    const usages = summaries.map(({ usage }) => usage);
    expect(allowedSums(run().served)).toContainEqual(sumOf(usages));
    expect(usages.flatMap((usage) => usage?.models)).not.toContain('other');
  });
};
