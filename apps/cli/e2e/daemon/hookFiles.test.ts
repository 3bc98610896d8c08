import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@tidepet/test-support';
import { Machine } from '@tidepet/test-support/daemon';

/** Each loads our file as its agent does, tells it of one failed call, and exits at once. */
const AGENTS = {
  opencode: {
    file: 'config/opencode/plugins/tidepet.js',
    host: `const { event } = await ours.TidepetPlugin({ directory: '/work/shop' });
      const state = { status: 'completed', metadata: { exit: 2 } };
      const part = { type: 'tool', tool: 'bash', callID: 'c', sessionID: 's', state };
      await event({ event: { type: 'message.part.updated', properties: {} } });
      await event({ event: { type: 'message.part.updated', properties: { part } } });`,
  },
  pi: {
    file: '.pi/agent/extensions/tidepet.js',
    host: `const handlers = {};
      ours.default({ on: (name, handler) => (handlers[name] = handler) });
      const sessionManager = { getSessionId: () => 's', getSessionFile() {} };
      const result = { content: [{ text: 'é'.repeat(30000) + '\\nCommand exited with code 2' }] };
      const context = { sessionManager, cwd: '/work/shop' };
      handlers.message_end({}, context);
      handlers.tool_execution_end({ toolCallId: 'c', toolName: 'bash', isError: true, result }, context);`,
  },
};

function runHost(machine, { file, host }) {
  const source = Buffer.from(fs.readFileSync(join(machine.home, file))).toString('base64');
  const script = `const ours = await import('data:text/javascript;base64,${source}'); ${host} process.exit(0);`;
  const options = { env: machine.env, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', script],
    options,
  );
  return [status, stdout + stderr];
}

test("an agent's plugin reports to the daemon, and says nothing whatever goes wrong", async () => {
  const machine = new Machine();
  const daemon = await machine.startDaemon();
  for (const [name, agent] of Object.entries(AGENTS)) {
    await machine.run(['hooks', 'install', name]);
    expect(runHost(machine, { ...agent, host: agent.host.replaceAll("'s'", `'${name}'`) })).toEqual(
      [0, ''],
    );
    const pet = await eventually(async () =>
      (await daemon.pets()).find((it) => it.agent === name && it.errors === 1),
    );
    expect(pet.project).toBe('shop');

    const path = join(machine.home, agent.file);
    fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('= ["', '= ["/gone'));
    expect(runHost(machine, agent)).toEqual([0, '']);
  }
});

test('a file of our own is checked, renewed and deleted, and one of another is left', async () => {
  const machine = new Machine();
  const path = join(machine.home, AGENTS.pi.file);
  const install = () => machine.run(['hooks', 'install', 'pi']);
  await install();
  const ours = fs.readFileSync(path, 'utf8');
  fs.appendFileSync(path, '// An older version.\n');
  expect((await machine.run(['doctor'])).stdout).toMatch(/failed +pi hooks .* another version/);
  await install();
  expect(fs.readFileSync(path, 'utf8')).toBe(ours);
  await machine.run(['hooks', 'uninstall']);
  expect(fs.readdirSync(dirname(path))).toEqual([]);

  fs.writeFileSync(path, 'export default () => ["a","b"];');
  expect(await install()).toMatchObject({ code: 1, stderr: expect.stringContaining(path) });
  await machine.run(['hooks', 'uninstall']);
  expect(fs.existsSync(path)).toBe(true);
});
