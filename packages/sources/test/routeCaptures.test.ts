import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf, summaryCounts } from '@tidepet/test-support/captures';
import { recordEntries, routesOf } from './routes.js';

const TURNS = { resume: 2, tui: 4 };
const LONG_AFTER_MS = 3 * 3_600_000;

function mixesOf(routes) {
  const mixes = routes.reduce(
    (found, route) => found.flatMap((mix) => [mix, [...mix, route]]),
    [[]],
  );
  return mixes.filter((mix) => mix.length > 1);
}

function expectedOf(agent, { scenario, truth }, mix) {
  const counts = summaryCounts(truth.all);
  // Neither Codex's hooks nor its stream tells of a call that a rule denied.
  if (agent === 'codex' && String(mix) === 'hooks,stream') counts.declinedToolCalls = 0;
  return { ...counts, agents: truth.subagents + 1, turns: TURNS[scenario] ?? 1, loopCount: 0 };
}

describeNeeding(['../shared'], 'real runs told by several routes', () => {
  const agents = ['claude', 'codex', 'gemini', 'copilot', 'qwen'];

  test.each(agents)(
    "every mix of %s's gives the true counts",
    async (agent) => {
      for (const capture of capturesOf(agent)) {
        const routes = routesOf(agent, capture);
        for (const mix of mixesOf(Object.keys(routes))) {
          const entries = mix.flatMap((route) => routes[route]).sort((a, b) => a.atMs - b.atMs);
          const summary = await recordEntries(entries, entries[0].atMs - 1000);
          const run = `${capture.scenario} by ${mix}`;
          expect({ run, ...summary }).toMatchObject({ run, ...expectedOf(agent, capture, mix) });
          const hasFailed = capture.scenario === 'fatal';
          expect(summary.errors).toBeLessThanOrEqual(capture.truth.all.failed + Number(hasFailed));
          expect(summary.waits.length).toBeLessThanOrEqual(capture.scenario === 'tui' ? 2 : 0);
          expect(summary.compactions ?? 0).toBeLessThanOrEqual(Number(capture.scenario === 'tui'));
        }
      }
    },
    60_000,
  );

  test.each(agents)("%s's may come one after another, in either order", async (agent) => {
    for (const capture of capturesOf(agent)) {
      const routes = routesOf(agent, capture);
      for (const mix of [Object.keys(routes), Object.keys(routes).reverse()]) {
        const entries = mix.flatMap((route) => routes[route]);
        const summary = await recordEntries(entries, entries[0].atMs + LONG_AFTER_MS);
        const run = `${capture.scenario} by ${mix}`;
        expect({ run, ...summary }).toMatchObject({ run, ...expectedOf(agent, capture, mix) });
        if (capture.scenario !== 'a') continue;
        const { input: inputTokens, output: outputTokens } = capture.truth.tokens.all;
        expect(summary).toMatchObject({ retries: 1, usage: { inputTokens, outputTokens } });
      }
    }
  });
});
