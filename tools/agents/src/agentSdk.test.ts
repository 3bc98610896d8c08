import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runAction, skipActionInstall } from '@tidepet/test-support/action';
import { claude } from './agents/claude.js';
import { connectModel } from './harness/runScenario.js';
import { Sandbox, shellWords } from './harness/sandbox.js';
import { promptOf } from './model/script.js';
import { CANARY, NEW_TEXT } from './scenario.js';

const SDK = 'sdk/node_modules/@anthropic-ai/claude-agent-sdk/sdk.mjs';
/** As claude-code-action does, it leaves at the result, and does not wait for the agent to exit. */
const CALLER = `const [sdk, pathToClaudeCodeExecutable, prompt] = process.argv.slice(2);
const { query } = await import(sdk);
const options = { pathToClaudeCodeExecutable, permissionMode: 'acceptEdits' };
for await (const { type } of query({ prompt, options })) if (type === 'result') break;`;

async function runWrapped(steps, limits) {
  const sandbox = new Sandbox('sdk');
  const runner = sandbox.path('runner');
  mkdirSync(runner);
  skipActionInstall(runner);
  sandbox.env.RUNNER_TEMP = runner;
  const job = { workspace: sandbox.project, env: sandbox.env };
  const model = await connectModel(sandbox, claude, { name: 'sdk', turns: [steps] }, false);
  const before = await runAction({ 'wrap-claude': 'true', labels: 'model=a b', ...limits }, job);
  expect(before).toMatchObject({ code: 0, uploads: [] });

  writeFileSync(sandbox.path('caller.mjs'), CALLER);
  const sdk = join(process.env.TIDEPET_AGENTS_DIR, SDK);
  const words = ['node', '../caller.mjs', sdk, before.outputs['claude-wrapper'], promptOf(0)];
  const caller = await sandbox.start(shellWords(words)).ended;
  const inputs = { log: before.outputs.log, 'fail-on': 'outcome,no-edits' };
  const after = await runAction(inputs, job).finally(model.close);
  rmSync(join(runner, 'tidepet-action/source'));
  expect(after.summary + after.console).not.toContain(CANARY);
  return { sandbox, caller, after };
}

test("through the sdk, the action's wrapper records a run that ends well", async () => {
  const steps = [{ tool: 'read' }, { tool: 'edit' }];
  const { sandbox, caller, after } = await runWrapped(steps, { 'max-time': '2m' });
  expect(caller.code).toBe(0);
  expect(sandbox.editedText()).toBe(NEW_TEXT);
  expect(after).toMatchObject({
    code: 0,
    outputs: { outcome: 'succeeded', tests: 'not-run', turns: '1' },
    uploads: [{}],
  });
  expect(after.outputs.markdown).toContain('model: a b');
});

test("through the sdk, the action's wrapper stops a run that loops", async () => {
  const steps = [...Array(4).fill({ tool: 'shell', command: 'ls missing' }), { hang: true }];
  const { caller, after } = await runWrapped(steps, { 'stop-on-loop': 'true', 'max-time': '2m' });
  expect(caller.code).not.toBe(0);
  expect(after).toMatchObject({
    code: 1,
    outputs: { outcome: 'stopped', 'outcome-reason': 'loop' },
  });
});
