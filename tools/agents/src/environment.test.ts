import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import { claude } from './agents/claude.js';
import { codex } from './agents/codex.js';
import { copilot } from './agents/copilot.js';
import { gemini } from './agents/gemini.js';
import { qwen } from './agents/qwen.js';
import { connectModel } from './harness/runScenario.js';
import { Sandbox, shellWords } from './harness/sandbox.js';
import { promptOf } from './model/script.js';

const SCENARIO = { name: 'environment', turns: [[{ tool: 'read' }, { tool: 'edit' }]] } as const;

/** Runs the agent after these commands, which start a daemon, and gives each pet's tool calls. */
async function callsAfter(agent, commands, env) {
  const sandbox = new Sandbox(`${agent.name}-environment`);
  const model = await connectModel(sandbox, agent, SCENARIO, true);
  Object.assign(sandbox.env, { TIDEPET_DIR: sandbox.path('daemon'), ...env });
  const args = shellWords(agent.headless(promptOf(0), false));
  try {
    await sandbox.run(`${commands}\n${agent.name} ${agent.otlpWords ?? ''} ${args}`);
  } finally {
    model.close();
    await sandbox.tidepet('stop');
  }
  const { pets } = JSON.parse((await sandbox.tidepet('info', '../daemon', '--json')).stdout);
  return pets.map(({ toolCalls }) => toolCalls);
}

test('gemini environment: hooks reach the daemon in GitHub Actions', async () => {
  const commands =
    'tidepet daemon --detach --port 0 --no-follow; tidepet hooks install gemini; tidepet doctor';
  expect(await callsAfter(gemini, commands, { GITHUB_SHA: '0'.repeat(40) })).toEqual([2]);
});

describe.each([claude, codex, gemini, copilot, qwen])('$name environment:', (agent) => {
  test('a collector that was set before --print-env is sent nothing', async () => {
    const paths = [];
    const collector = createServer((request, response) => {
      paths.push(request.url);
      response.end();
    });
    await once(collector.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${collector.address().port}`;
    const names = ['TRACES_', 'LOGS_', 'METRICS_', ''].flatMap((signal) =>
      ['OTEL_EXPORTER', 'GEMINI_TELEMETRY', 'QWEN_TELEMETRY'].map(
        (prefix) => `${prefix}_OTLP_${signal}ENDPOINT`,
      ),
    );
    const env = Object.fromEntries(names.map((name) => [name, url]));
    const commands = 'eval "$(tidepet daemon --detach --port 0 --no-follow --print-env)"';
    const calls = await callsAfter(agent, commands, env).finally(() => collector.close());
    expect({ paths, calls }).toEqual({ paths: [], calls: [2] });
  });
});
