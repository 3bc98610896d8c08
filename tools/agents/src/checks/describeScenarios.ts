import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import type { Agent } from '../agents/agent.js';
import { ROUTES, runScenario, sessionFileOf } from '../harness/runScenario.js';
import type { AgentRun, Route } from '../harness/runScenario.js';
import { NEW_TEXT, type Scenario } from '../scenario.js';
import { SCENARIOS } from '../scenarios.js';
import { filesIn, leaksIn, logsIn, totalsOf } from './recorded.js';
import { expectedCounts, showsApiErrors } from './truth.js';

/** What an agent says when a hook or an exporter of ours gives it trouble. */
const COMPLAINT = /OTLP\w*Error|export\w* fail|clamp|hook.{0,60}(fail|error|timed? ?out|warn)/i;

async function logsOf({ sandbox }: AgentRun, agent: Agent, route: Route): Promise<string[]> {
  if (route === 'hooks' || route === 'otlp') return logsIn(sandbox.path(route, 'pets'));
  if (route === 'session') {
    const file = sessionFileOf(sandbox, agent);
    const { stderr } = await sandbox.tidepet('import', file, '--out', sandbox.path(route, 'log'));
    expect(stderr).not.toContain('warning');
  }
  return logsIn(sandbox.path(route));
}

function describeScenario(agent: Agent, scenario: Scenario): void {
  const steps = scenario.turns.flat();
  const isFatal = steps.some((step) => 'apiError' in step && step.apiError === 400);
  const routes = ROUTES.filter((route) => route !== 'stream' || !scenario.isInteractive);
  let run: AgentRun;

  beforeAll(async () => {
    run = await runScenario(agent, scenario);
  });

  test('the agent follows the script', () => {
    expect(run.unserved.filter(({ call }) => call)).toEqual([]);
    const isEdited = steps.some((step) => 'tool' in step && step.tool === 'edit');
    expect(run.sandbox.editedText() === NEW_TEXT).toBe(isEdited);
    // Some agents exit 0 on SIGTERM.
    if (scenario.terminateAtFile !== undefined) return;
    for (const { code } of run.results) expect(code !== 0).toBe(isFatal);
  });

  test("nothing is added to the agent's output", () => {
    const texts = run.results.flatMap(({ stdout, stderr }) => [stdout, stderr]);
    if (scenario.isInteractive) texts.push(readFileSync(run.sandbox.path('screen.txt'), 'utf8'));
    expect(
      texts
        .join('\n')
        .split('\n')
        .filter((line) => COMPLAINT.test(line)),
    ).toEqual([]);
    for (const { stdout, stderr } of run.results) {
      expect(stdout.split('\n').filter((line) => !/^(\{.*\})?$/.test(line))).toEqual([]);
      expect(stderr).not.toContain('tidepet: warning');
    }
  });

  if (scenario.isInteractive) {
    test('doctor knows which hooks the agent will run', async () => {
      const { sandbox } = run;
      const hooksResult = async (directory: string): Promise<string | undefined> => {
        const { stdout } = await sandbox.start(`tidepet doctor --dir ${directory}`).ended;
        return /^(\w+) .* hooks /m.exec(stdout)?.[1];
      };
      expect(await hooksResult('../hooks')).toBe('ok');
      // A person approved the hooks as they were, and this changes their command.
      await sandbox.tidepet('hooks', 'install', agent.name, '--dir', '../other');
      expect(await hooksResult('../other')).toBe(agent.asksToTrustHooks ? 'warning' : 'ok');
    });
  }

  test.each(routes)('%s gives the counts of the script, and no private text', async (route) => {
    const logs = await logsOf(run, agent, route);
    expect(logs).toHaveLength(route === 'stream' ? scenario.turns.length : 1);
    const { errors, ...counts } = await totalsOf(run.sandbox, logs);
    expect(counts).toEqual(expectedCounts(run.served, agent.name, route));
    const isClean = run.served.every(({ apiError, outcome }) => !apiError && outcome !== 'failed');
    if (isClean) expect(errors).toBe(0);
    if (isFatal) expect(errors > 0).toBe(showsApiErrors(agent.name, route));
    // The rest of a daemon's folder is private to its owner.
    const published = route === 'stream' ? [run.sandbox.path(route)] : logs;
    expect(await leaksIn(published.flatMap(filesIn), logs)).toEqual([]);
  });
}

export function describeScenarios(agent: Agent): void {
  for (const scenario of SCENARIOS) {
    describe(`${agent.name} ${scenario.name}`, () => describeScenario(agent, scenario));
  }
}
