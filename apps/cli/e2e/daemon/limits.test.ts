import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@tidepet/test-support';
import { hookEvent, Machine, toolHook } from '@tidepet/test-support/daemon';

test('the daemon raises one alert for each limit, and none for a pet whose turn is over', async () => {
  const machine = new Machine();
  const limits = ['--stop-on-loop', '--max-silence', '5s', '--idle', '1s'];
  const daemon = await machine.startDaemon([...limits, '--notify-command', 'cat >>alerts']);
  const post = (event) => daemon.post('/v1/hooks/claude', event);
  await post(hookEvent('resting', 'UserPromptSubmit'));
  await post(hookEvent('resting', 'Stop'));
  await post(hookEvent('stuck', 'UserPromptSubmit'));
  for (const id of ['a', 'b', 'c', 'd', 'e']) {
    for (const name of ['PreToolUse', 'PostToolUse']) {
      await post(toolHook('stuck', name, id, { tool_input: { command: 'make' } }));
    }
  }

  const read = () => readFileSync(join(machine.home, 'alerts'), 'utf8');
  await eventually(() => read().includes('silent'));
  expect(await daemon.end()).toBe(0);
  const alerts = read()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(alerts).toMatchObject([
    { kind: 'limit', message: expect.stringContaining('the same call 4 times') },
    { kind: 'limit', message: expect.stringContaining('--max-silence is 5'), pet: alerts[0].pet },
  ]);
});
