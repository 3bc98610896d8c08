import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, ROOT } from '@tidepet/test-support';
import { hookEvent, Machine, toolHook } from '@tidepet/test-support/daemon';
import { logAt, readLog, verify } from '@tidepet/test-support/logs';

const MEALS_EACH = 12;
const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');

/** It notes each meal once that is acknowledged. The feeder numbered 0 never stops. */
const FEEDER = `
  import { appendFileSync } from 'node:fs';
  import { defineFact } from '${join(ROOT, 'dist/lib/index.js')}';
  const meal = defineFact('test.meal', { feeder: 'number', index: 'number' });
  const feeder = Number(process.env.FEEDER);
  export default { name: 'feeder', apiVersion: 1, async react(run) {
    for (let index = 0; index < ${MEALS_EACH} || feeder === 0; index++) {
      await run.companion('shared').record(meal, { feeder, index });
      appendFileSync('acknowledged', feeder + '/' + index + '\\n');
    }
  } };`;

test('eight runs and a daemon feed one companion, and a kill loses or doubles no meal', async () => {
  const machine = new Machine();
  writeFileSync(join(machine.home, 'feeder.mjs'), FEEDER);
  writeFileSync(join(machine.home, 'acknowledged'), '');
  const acknowledged = () =>
    readFileSync(join(machine.home, 'acknowledged'), 'utf8').split('\n').slice(0, -1);
  const plugin = ['--plugin', './feeder.mjs'];
  const daemon = await machine.startDaemon([...plugin, '--keep', '1s'], { FEEDER: '8' });
  const runs = Array.from({ length: 8 }, (_, feeder) => {
    const agent = ['--', 'cat', AGENT_OUTPUT, '-'];
    const args = ['run', '--out', `run-${feeder}`, ...plugin, ...agent];
    const child = machine.spawn(args, { FEEDER: String(feeder) });
    child.stdout.resume();
    return { child, exit: once(child, 'exit') };
  });
  await machine.hook(hookEvent('one', 'UserPromptSubmit'));
  const waitFor = (isSo) => eventually(() => isSo(acknowledged()));
  await waitFor((meals) => meals.includes('0/3') && meals.length > 2 * MEALS_EACH);
  runs[0].child.kill('SIGKILL');
  await waitFor((meals) => meals.filter((meal) => meal[0] !== '0').length === 8 * MEALS_EACH);
  for (const { child } of runs) child.stdin.end();
  const codes = await Promise.all(runs.map(async ({ exit }) => (await exit)[0]));
  expect(codes).toEqual([null, 0, 0, 0, 0, 0, 0, 0]);
  await machine.hook(hookEvent('one', 'SessionEnd'));
  await eventually(() => readdirSync(join(machine.directory, 'pets')).length === 0);
  await daemon.end();

  const path = join(machine.directory, 'companions/shared.companion');
  const facts = (await readLog(logAt(path))).events.filter(({ type }) => type === 'fact');
  const stored = facts.map(({ data }) => `${data.feeder}/${data.index}`);
  expect(new Set(stored).size).toBe(stored.length);
  expect(stored).toEqual(expect.arrayContaining(acknowledged()));
  // The kill may have come between a sync and its note.
  expect(stored.length - acknowledged().length).toBeLessThanOrEqual(1);
  expect((await verify(logAt(path))).problems).toEqual([]);
  expect(readdirSync(path).length).toBeLessThan(8);
  expect(machine.messages).not.toContain('warning');
  expect(statSync(join(path, '..')).mode & 0o777).toBe(0o700);
  expect((await machine.run(['runs', '.', '--json'])).stdout).not.toContain('companion');
}, 240_000);

test('a session that both `run` and the daemon record earns each meal once', async () => {
  const machine = new Machine();
  const flags = ['--plugin', 'tidepet/companion'];
  const [input, stdout] = [{ command: 'npm test' }, '# fail 0'];
  async function mealsAfterRun(session, log) {
    const { session_id } = hookEvent(session, 'SessionStart');
    const contents = {
      assistant: { type: 'tool_use', id: log, name: 'Bash', input },
      user: { type: 'tool_result', tool_use_id: log, content: stdout, is_error: false },
    };
    const lines = Object.entries(contents).map(([type, content]) => ({
      type,
      session_id,
      message: { role: type, content: [content] },
    }));
    lines.unshift({ type: 'system', subtype: 'init', session_id, tools: [] });
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    writeFileSync(join(machine.home, 'stream.jsonl'), text);
    await machine.run(['run', '--out', log, ...flags, '--', 'cat', 'stream.jsonl']);
    return (await machine.json('info', log, ...flags)).views[0].rows[0][1];
  }
  const daemon = await machine.startDaemon(flags);
  const call = { tool_input: input, tool_response: { stdout } };
  await machine.hook(toolHook('one', 'PreToolUse', 'first', call));
  await machine.hook(toolHook('one', 'PostToolUse', 'first', call));
  await daemon.end();
  expect(await mealsAfterRun('one', 'first')).toBe(1);
  expect(await mealsAfterRun('one', 'resumed')).toBe(2);
  expect(await mealsAfterRun('two', 'other')).toBe(3);
}, 120_000);

test('the built-in companion is off until it is named, and then shows in each view', async () => {
  const machine = new Machine();
  async function passTests(session) {
    const call = { tool_input: { command: 'npm test' }, tool_response: { stdout: '# fail 0' } };
    await machine.hook(toolHook(session, 'PreToolUse', 'call', call));
    await machine.hook(toolHook(session, 'PostToolUse', 'call', call));
  }
  const plain = await machine.startDaemon();
  await passTests('one');
  await plain.end();
  expect(existsSync(join(machine.directory, 'companions'))).toBe(false);

  const daemon = await machine.startDaemon(['--plugin', 'tidepet/companion']);
  await passTests('two');
  const isFed = ({ look }) => look?.mood === 'happy';
  const { name } = await eventually(async () => (await daemon.pets()).find(isFed));
  const { views } = (await daemon.ask(`/v1/pets/${name}/views`)).json;
  expect(views).toMatchObject([{ title: 'Companion', rows: [[2, 1, 1, 'happy']] }]);
  await daemon.end();

  const flags = ['--plugin', 'tidepet/companion'];
  await machine.run(['run', '--out', 'later', ...flags, '--', 'cat', AGENT_OUTPUT]);
  expect((await machine.json('info', 'later', ...flags)).views[0].rows[0][0]).toBe(2);
}, 120_000);
