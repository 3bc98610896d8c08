import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { claude } from './agents/claude.js';
import { codex } from './agents/codex.js';
import { gemini } from './agents/gemini.js';
import { summaryOf } from './checks/recorded.js';
import { connectModel } from './harness/runScenario.js';
import { Sandbox, shellWords } from './harness/sandbox.js';
import { promptOf } from './model/script.js';
import { CANARY } from './scenario.js';

const shell = (command) => ({ tool: 'shell', command });
/** Every agent may run `sleep`. This one also leaves a daemon that keeps no tie to the agent. */
const SLEEP = `#!/bin/sh
(setsid env -i /bin/sh -c 'trap "" TERM; touch daemon-started; exec /bin/sleep 999' >/dev/null 2>&1 &)
exec /bin/sleep "$@"
`;
/** A reply has a little over 1,100 tokens, so each costs a little over a dollar. */
const PRICE = { input: 1000, output: 1000, cacheRead: 1000, cacheWrite: 1000 };
const MODELS = ['claude-opus-5-6', 'gpt-6.3-astra', 'gemini-2.5-pro'];

const RUNAWAYS = [
  {
    name: 'loops',
    flags: ['--stop-on-loop'],
    steps: Array(4).fill(shell(`ls ${CANARY}_MISSING`)),
    stop: { reason: 'loop', figure: 4 },
    says: /loop/,
  },
  {
    name: 'hangs',
    flags: ['--max-silence', '15s'],
    steps: [],
    stop: { reason: 'max-silence', limit: 15_000 },
    says: /silen/,
  },
  {
    name: 'overspends',
    flags: ['--max-cost', '3', '--max-tokens', '1m'],
    steps: ['one', 'two', 'three'].map((word) => shell(`echo ${word}`)),
    stop: { reason: 'max-cost', limit: 3 },
    says: /cost/,
  },
];

function workingFolderOf(pid) {
  try {
    return readlinkSync(`/proc/${pid}/cwd`);
  } catch {
    return '';
  }
}

function processesIn(folder) {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return pids.filter((pid) => workingFolderOf(pid).startsWith(folder));
}

describe.each([claude, codex, gemini])('$name guard', (agent) => {
  test.each(RUNAWAYS)('stops it when it $name', async ({ name, flags, steps, stop, says }) => {
    const sandbox = new Sandbox(`${agent.name}-${name}`);
    writeFileSync(sandbox.path('bin', 'sleep'), SLEEP, { mode: 0o755 });
    // Codex runs commands in a login shell, which sets PATH anew.
    sandbox.apply({ files: { '.bash_profile': `PATH=${shellWords([sandbox.env.PATH])}\n` } });
    const prices = Object.fromEntries(MODELS.map((model) => [model, PRICE]));
    writeFileSync(sandbox.path('config.json'), JSON.stringify({ prices }));
    const script = [shell('sleep 0.5'), ...steps, shell('sleep 99'), { hang: true }];
    const model = await connectModel(sandbox, agent, { name, turns: [script] }, true);

    const command = shellWords([
      ...['tidepet', 'run', '--out', '../log', '--report', '../report.md'],
      ...['--config', '../config.json', ...flags, '--max-time', '60s'],
      ...['--', agent.name, ...agent.headless(promptOf(0), false)],
    ]);
    const { code, stderr } = await sandbox.start(`exec ${command}`).ended.finally(model.close);
    writeFileSync(sandbox.path('stderr-0.txt'), stderr);

    expect(processesIn(sandbox.folder)).toEqual([]);
    expect(existsSync(join(sandbox.project, 'daemon-started'))).toBe(true);
    expect(await summaryOf(sandbox, '../log')).toMatchObject({ outcome: 'stopped', stop });
    expect(code).toBe(124);
    expect(stderr).not.toContain('limit-not-enforced');
    const [headline] = readFileSync(sandbox.path('report.md'), 'utf8').match(/^## Stopped .*$/m);
    expect(headline).toMatch(says);
  });
});
