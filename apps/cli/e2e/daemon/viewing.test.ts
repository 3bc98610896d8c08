import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, ROOT, temporaryDirectory } from '@tidepet/test-support';
import { eventV1, Machine, toolHook } from '@tidepet/test-support/daemon';

const FIXTURE = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');

test("ui serves an agent's file, to be read only", async () => {
  const ui = await new Machine().startUi(FIXTURE);
  const [pet, ...others] = await ui.pets();
  expect([pet.state, pet.canTouch, others]).toEqual(['ended', false, []]);
  const path = `/v1/pets/${encodeURIComponent(pet.name)}`;
  const { frames } = (await ui.ask(`${path}/frames?encoding=json`)).json;
  expect(frames[0].events[0].type).toBe('birth');
  expect((await ui.post(`${path}/touches`, { kind: 'food', x: 0, y: 0 })).status).toBe(409);
  expect((await ui.post('/v1/events', eventV1('run', 'one'))).status).toBe(404);
  expect(await ui.end('SIGINT')).toBe(0);
});

test('ui with no daemon shows the folder, and the pets of one that starts later', async () => {
  const machine = new Machine();
  const ui = await machine.startUi();
  expect(await ui.pets()).toEqual([]);
  const daemon = await machine.startDaemon();
  await daemon.post('/v1/hooks', toolHook('one', 'PreToolUse', 'call'));
  await eventually(async () => (await ui.pets())[0].state === 'working');
  await daemon.post('/v1/hooks', toolHook('one', 'PostToolUse', 'call'));
  await daemon.end();
  // Its agent has not said that its session is over.
  await eventually(async () => (await ui.pets())[0].state === 'idle');
  expect(await ui.pets()).toMatchObject([{ agent: 'claude', project: expect.any(String) }]);
});

test("ui says that nothing writes a killed recorder's log", async () => {
  const machine = new Machine();
  const daemon = await machine.startDaemon();
  await daemon.post('/v1/hooks', toolHook('one', 'PreToolUse', 'call'));
  const ui = await machine.startUi(join(machine.directory, 'pets'));
  const [{ name }] = await ui.pets();
  const hasWriter = async () => (await ui.ask(`/v1/pets/${name}`)).json.hasWriter;
  expect(await hasWriter()).toBe(true);
  await daemon.end('SIGKILL');
  expect(await hasWriter()).toBe(false);
});

test('ui shows each log in a folder of logs', async () => {
  const machine = new Machine();
  const folder = temporaryDirectory();
  await machine.run(['import', FIXTURE, '--out', join(folder, 'run')]);
  const ui = await machine.startUi(folder);
  expect((await ui.pets()).map((pet) => pet.name)).toEqual(['run']);
});

test('ui refuses an input that is not there', async () => {
  const { code, stdout, stderr } = await new Machine().run(['ui', 'missing']);
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining('missing')]);
});
