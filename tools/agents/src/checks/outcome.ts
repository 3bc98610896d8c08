import { expect, test } from '@jest/globals';
import type { Summary } from '@tidepet/runtime';
import { isFatal, type Scenario } from '../scenario.js';
import type { Check } from './check.js';
import { mayLoseItsEnd, showsApiErrors } from './truth.js';

/** In these, an agent that is sent SIGTERM just falls silent. */
const HIDE_SIGNALS = ['gemini session', 'gemini otlp'];
const SHOW_RETRIES = [
  'claude stream',
  'claude session',
  'claude otlp',
  'codex otlp',
  'gemini otlp',
  'copilot stream',
  'copilot hooks',
  'copilot otlp',
  'qwen otlp',
  'opencode hooks',
  'opencode otlp',
  'pi stream',
  'pi hooks',
  'pi session',
];

function outcomeOf(scenario: Scenario): Summary['outcome'] {
  if (scenario.terminateAtFile !== undefined) return 'interrupted';
  return isFatal(scenario) ? 'failed' : 'succeeded';
}

export const checkOutcome: Check = ({ agent, scenario, routes, run, recorded }) => {
  test.each(routes)('%s tells how the run ended, and where its time went', async (route) => {
    const { summaries } = await recorded(route);
    const place = `${agent.name} ${route}`;
    const truth = outcomeOf(scenario);
    const isHidden =
      (truth === 'failed' && !showsApiErrors(agent.name, route)) ||
      (truth === 'interrupted' && HIDE_SIGNALS.includes(place));
    const allowed = [isHidden ? 'unknown' : truth];
    if (truth !== 'succeeded' && mayLoseItsEnd(agent.name, route)) allowed.push('unknown');
    if (route === 'otlp' && agent.dropsLastOtlp) allowed.push('unknown');
    expect(allowed).toContain(summaries.at(-1)?.outcome);

    const retried = run().served.filter(({ apiError }) => apiError && apiError !== 400);
    expect(summaries[0]?.retries).toBe(SHOW_RETRIES.includes(place) ? retried.length : null);
    const turnCount = summaries.reduce((total, { turns }) => total + (turns ?? NaN), 0);
    expect(turnCount).toBe(scenario.turns.length);
    for (const { wallMs, durationMs } of summaries) {
      const partsMs = Object.values(wallMs ?? {});
      expect(partsMs.reduce((sum, partMs) => sum + partMs, 0)).toBe(durationMs);
    }
  });
};
