import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, ROOT } from '@tidepet/test-support';
import { Machine, toolHook } from '@tidepet/test-support/daemon';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const PLUGIN = ['--plugin', join(ROOT, 'apps/cli/e2e/fixtures/tallyPlugin.js')];

function newMachine() {
  const machine = new Machine();
  machine.env.TALLY_NOTES = join(machine.home, 'notes');
  return { machine, read: (name) => readFileSync(join(machine.home, name), 'utf8') };
}

test("under run a plugin reacts and connects, and each summary shows its projection's view", async () => {
  const { machine, read } = newMachine();
  const flags = ['--out', 'log', '--report', 'report.html', ...PLUGIN];
  const { code, stderr } = await machine.run(['run', ...flags, '--', 'cat', AGENT_OUTPUT]);
  expect([code, stderr.includes('warning')]).toEqual([0, false]);
  expect(read('notes')).toBe('connected\n'.repeat(3));
  expect((await machine.json('info', 'log', ...PLUGIN)).views).toMatchObject([
    { name: 'tally', rows: [['3 calls']] },
  ]);
  expect((await machine.json('info', 'log')).views).toEqual([]);
  expect((await machine.run(['info', 'log', ...PLUGIN])).stdout).toContain('3 calls');
  await machine.run(['report', 'log', '--out', 'report.md', ...PLUGIN]);
  expect(read('report.md')).toContain('| 3 calls |');
  expect(read('report.html')).toContain('<caption>Tally &#60;b&#62;</caption>');
  expect(read('report.html')).toContain('<td>3 calls</td>');
});

test('under run a reaction can stop the agent', async () => {
  const { machine } = newMachine();
  const agent = ['sh', '-c', 'trap "exit 9" TERM; cat "$0"; while :; do sleep 0.1; done'];
  const args = ['run', '--out', 'log', ...PLUGIN, '--', ...agent, AGENT_OUTPUT];
  const { code, stderr } = await machine.run(args, { env: { TALLY_STOPS: '1' } });
  expect(code).toBe(9);
  expect(stderr.match(/cause: enough/g)).toHaveLength(1);
  expect(await machine.json('info', 'log')).toMatchObject({ isFinished: true, toolCalls: 3 });
});

test('under run a reaction that throws is detached, and recording goes on', async () => {
  const { machine } = newMachine();
  const react = `(run) => run.events$.subscribe(() => { throw new Error('broken'); })`;
  const plugin = `export default { name: 'faulty', apiVersion: 1, react: ${react} };`;
  writeFileSync(join(machine.home, 'faulty.mjs'), plugin);
  const flags = ['--out', 'log', '--plugin', './faulty.mjs'];
  const { stderr } = await machine.run(['run', ...flags, '--', 'cat', AGENT_OUTPUT]);
  expect(stderr).toContain('The plugin faulty failed');
  expect(stderr).not.toContain('Recording has stopped');
  expect(await machine.json('info', 'log')).toMatchObject({ isFinished: true, toolCalls: 3 });
});

test('under the daemon a plugin reacts and connects, and its view is served', async () => {
  const { machine, read } = newMachine();
  const daemon = await machine.startDaemon(PLUGIN);
  for (const count of [1, 2]) {
    for (const name of ['PreToolUse', 'PostToolUse']) {
      await daemon.post('/v1/hooks/claude', toolHook('session', name, `call-${count}`));
    }
    const [{ name }] = await daemon.pets();
    const cell = async () => (await daemon.ask(`/v1/pets/${name}/views`)).json.views[0].rows[0][0];
    await eventually(async () => (await cell()) === `${count} calls`);
    expect(await Promise.all([cell(), cell()])).toEqual(Array(2).fill(`${count} calls`));
  }
  expect(await daemon.end()).toBe(0);
  expect(read('notes')).toBe('connected\n'.repeat(2));
});

test("the daemon outlives an error from a plugin's own timer, and tells it once", async () => {
  const { machine } = newMachine();
  const react = `() => ['stray', 'stray', 'last'].forEach((text) => setTimeout(() => { throw new Error(text); }))`;
  const plugin = `export default { name: 'faulty', apiVersion: 1, react: ${react} };`;
  writeFileSync(join(machine.home, 'faulty.mjs'), plugin);
  const daemon = await machine.startDaemon(['--plugin', './faulty.mjs']);
  await daemon.post('/v1/hooks/claude', toolHook('session', 'PreToolUse', 'call'));
  await eventually(() => machine.messages.includes('warning: last'));
  expect(machine.messages.match(/warning: stray/g)).toHaveLength(1);
  expect(await daemon.end()).toBe(0);
});
