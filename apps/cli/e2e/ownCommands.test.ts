import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { jsonLines } from '@tidepet/test-support/agents';
import { Machine } from '@tidepet/test-support/daemon';

const USE = { type: 'tool_use', id: 'one', name: 'Bash', input: { command: './verify fast' } };
const STREAM = jsonLines([
  { type: 'system', subtype: 'init', session_id: 's' },
  { type: 'assistant', session_id: 's', message: { id: 'a', content: [USE] } },
  {
    type: 'user',
    session_id: 's',
    message: { content: [{ type: 'tool_result', tool_use_id: 'one' }] },
  },
]);

function machineWith(commands) {
  const machine = new Machine();
  writeFileSync(join(machine.home, 'stream.jsonl'), STREAM);
  writeFileSync(join(machine.home, 'tidepet.config.json'), JSON.stringify({ commands }));
  return machine;
}

const ASKED = ['info', 'stream.jsonl', '--config', 'tidepet.config.json'];

test('only a config file that is trusted can say what counts as a test', async () => {
  const machine = machineWith({ './verify': 'test' });
  expect((await machine.json(...ASKED)).checks.test).toMatchObject({ last: 'passed' });
  expect((await machine.json('info', 'stream.jsonl')).checks.test).toBeNull();
});

test('a word that is no activity is refused', async () => {
  const { code, stderr } = await machineWith({ './verify': 'tests' }).run(ASKED);
  expect(code).not.toBe(0);
  expect(stderr).toContain('commands must give each command');
});
