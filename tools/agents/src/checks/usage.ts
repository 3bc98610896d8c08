import { expect, test } from '@jest/globals';
import type { Summary } from '@tidepet/runtime';
import { sessionFileOf } from '../harness/runScenario.js';
import type { Served } from '../model/standIn.js';
import type { Usage } from '../model/wire.js';
import type { Check } from './check.js';
import { mixesOf } from './mixes.js';
import { logsIn, summaryOf } from './recorded.js';
import { mayLoseItsEnd, repliesShown } from './truth.js';

const COUNTS = ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens'] as const;

/** Every route of these has each reply's tokens. */
const TELL_OF_EACH_REPLY = ['opencode', 'pi'];

function sumOf(parts: readonly { usage?: Usage | null }[]): Record<string, number> {
  const total = (name: keyof Usage): number =>
    parts.reduce((sum, { usage }) => sum + (usage?.[name] ?? 0), 0);
  return Object.fromEntries(COUNTS.map((name) => [name, total(name)]));
}

/** A route may leave out the requests beside the task, such as one for a title. */
function expectTokens(summaries: readonly Summary[], served: readonly Served[]): void {
  const ofTask = served.filter(({ prompt }) => prompt !== undefined);
  expect([sumOf(served), sumOf(ofTask)]).toContainEqual(sumOf(summaries));
}

export const checkUsage: Check = ({ agent, scenario, routes, run, recorded }) => {
  const isCutShort = ['fatal', 'sigterm'].includes(scenario.name);
  const sureRoutes = routes.filter((route) => !isCutShort || !mayLoseItsEnd(agent.name, route));

  test.each(sureRoutes)('%s gives the tokens that it carries', async (route) => {
    const { served } = run();
    const { summaries } = await recorded(route);
    const isCodexStream = route === 'stream' && agent.name === 'codex';
    const lacksTotals =
      scenario.name === 'sigterm' || (isCodexStream && isCutShort) || agent.name === 'copilot';
    if (route === 'otlp' && agent.dropsLastOtlp) {
      expect([sumOf(served), sumOf(served.slice(0, -1))]).toContainEqual(sumOf(summaries));
    } else if (TELL_OF_EACH_REPLY.includes(agent.name)) {
      expectTokens(summaries, repliesShown(served, agent.name, route));
    } else if (route === 'hooks' || (route === 'stream' && lacksTotals)) {
      expect(summaries[0]?.notes.join()).toMatch(/not show tokens|tokens and cost are too low/);
    } else if (isCodexStream) {
      // Its last totals are those of the main agent in the whole session.
      expectTokens(
        summaries.slice(-1),
        served.filter(({ isSubagent }) => !isSubagent),
      );
    } else {
      expectTokens(summaries, served);
    }
  });

  test.each(mixesOf(agent, scenario))('%s: each token counts once', async (_, folder) => {
    const { sandbox, served } = run();
    const logs = logsIn(sandbox.path(folder));
    const summaries = await Promise.all(logs.map((log) => summaryOf(sandbox, log)));
    expectTokens(summaries, served);
    expect(summaries.flatMap(({ usage }) => usage?.models)).not.toContain('other');
  });

  if (agent.exportSession) return;
  test.each(mixesOf(agent, scenario))(
    '%s: `runs` counts it once beside the file',
    async (_, folder) => {
      const { sandbox, served } = run();
      const logs = logsIn(sandbox.path(folder));
      const places = [sandbox.path(folder), sessionFileOf(sandbox, agent)];
      const { stdout } = await sandbox.tidepet('runs', ...places, '--json');
      const { runs } = JSON.parse(stdout) as { runs: Summary[] };
      expect(runs).toHaveLength(logs.length);
      expectTokens(runs, served);
    },
  );
};
