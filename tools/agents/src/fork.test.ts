import { expect, test } from '@jest/globals';
import { claude } from './agents/claude.js';
import { connectModel } from './harness/runScenario.js';
import { Sandbox, shellWords } from './harness/sandbox.js';
import { promptOf } from './model/script.js';

const SCENARIO = { name: 'fork', turns: [[{ tool: 'read' }], [{ tool: 'edit' }]] } as const;

test('claude fork: run counts the work of the fork, and not what it copied', async () => {
  const sandbox = new Sandbox('claude-fork');
  const model = await connectModel(sandbox, claude, SCENARIO, true);
  try {
    await sandbox.run(shellWords(['claude', ...claude.headless(promptOf(0), false)]));
    const fork = ['claude', ...claude.headless(promptOf(1), true), '--fork-session'];
    await sandbox.tidepet('run', '--out', '../run', '--', ...fork);
  } finally {
    model.close();
  }
  const own = model.served.filter(({ prompt }) => prompt === promptOf(1));
  const totalTokens = own.flatMap(({ usage }) => Object.values(usage)).reduce((a, b) => a + b);
  expect(JSON.parse((await sandbox.tidepet('info', '../run', '--json')).stdout)).toMatchObject({
    toolCalls: 1,
    turns: 1,
    usage: { totalTokens, costSource: 'reported' },
  });
});
