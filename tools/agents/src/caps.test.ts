import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { claude } from './agents/claude.js';
import { codex } from './agents/codex.js';
import { opencode } from './agents/opencode.js';
import { summaryOf } from './checks/recorded.js';
import { connectModel } from './harness/runScenario.js';
import { Sandbox, shellWords } from './harness/sandbox.js';
import { promptOf } from './model/script.js';

const STEPS = Array.from({ length: 60 }, (_, at) => ({ tool: 'shell', command: `sleep 0.5${at}` }));
/** Dollars for a million tokens of input, output, cache read and cache write. */
const RATES = { 'claude-opus-5': [5, 25, 0.5, 6.25], 'gpt-6-astra': [10, 50, 1, 12.5] };

async function runCapped(agent, name, flags, steps, agentFlags = []) {
  const sandbox = new Sandbox(`${agent.name}-${name}`);
  const model = await connectModel(sandbox, agent, { name, turns: [steps] }, true);
  const command = shellWords([
    ...['tidepet', 'run', '--out', '../log', ...flags, '--max-time', '90s'],
    ...['--', agent.name, ...agent.headless(promptOf(0), false), ...agentFlags],
  ]);
  const { code, stderr } = await sandbox.start(`exec ${command}`).ended.finally(model.close);
  writeFileSync(sandbox.path('stderr-0.txt'), stderr);
  expect(code).toBe(124);
  return { stderr, served: model.served, summary: await summaryOf(sandbox, '../log') };
}

function repliesPast(limitUsd, served, [input, output, read, write]) {
  let spentUsd = 0;
  const passedAt = served.findIndex(({ usage }) => {
    spentUsd += (usage.inputTokens * input + usage.outputTokens * output) / 1e6;
    spentUsd += (usage.cacheReadTokens * read + usage.cacheWriteTokens * write) / 1e6;
    return spentUsd > limitUsd;
  });
  expect(passedAt).toBeGreaterThan(0);
  return served.length - 1 - passedAt;
}

test.each([
  { agent: claude, from: 'claude-opus-5' },
  { agent: codex, from: 'gpt-6-astra' },
])(
  '$agent.name cap holds on its default model, with no table of prices',
  async ({ agent, from }) => {
    const { stderr, served, summary } = await runCapped(
      agent,
      'cap',
      ['--max-cost', '0.01'],
      STEPS,
    );
    expect(summary).toMatchObject({ stop: { reason: 'max-cost' } });
    expect(repliesPast(0.01, served, RATES[from])).toBeLessThanOrEqual(2);
    expect(stderr).toContain(`at the prices of ${from}`);
  },
);

test('codex cap stops it when it keeps no session file', async () => {
  const flags = ['--max-cost', '100'];
  const { stderr, summary } = await runCapped(codex, 'unseen', flags, STEPS, ['--ephemeral']);
  expect(summary.stop).toEqual({ reason: 'max-cost', limit: 100, figure: null });
  expect(stderr).toContain('Its tokens cannot be seen');
});

test('opencode cap counts a subagent while it works', async () => {
  const steps = [{ tool: 'subagent', steps: STEPS }];
  const { served, summary } = await runCapped(opencode, 'cap', ['--max-tokens', '5000'], steps);
  expect(summary.stop).toMatchObject({ reason: 'max-tokens' });
  expect(summary.usage).toMatchObject({ models: ['claude-sonnet-4-5'], bySubagent: [{}] });
  expect(served.length).toBeLessThan(STEPS.length);
});
