import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { createFileStore } from '@tidepet/store-file';
import { eventually } from '@tidepet/test-support';
import { Machine, toolHook } from '@tidepet/test-support/daemon';

const KEYED_PLUGIN = `
  const mask = (bytes) => bytes.map((byte) => byte ^ Number(process.env.KEY));
  const codec = {
    name: 'keyed',
    encode: async (events) => mask(Buffer.from(JSON.stringify(events))),
    decode: async (bytes) => JSON.parse(Buffer.from(mask(bytes)).toString()),
  };
  export default { name: 'keyed', apiVersion: 1, codecs: [codec] };`;
const PLUGIN = ['--plugin', './keyed.mjs'];

/** A daemon with one pet, whose log it has closed for lack of work. */
async function withIdlePet(flags = []) {
  const machine = new Machine();
  writeFileSync(join(machine.home, 'keyed.mjs'), KEYED_PLUGIN);
  const daemon = await machine.startDaemon(['--idle', '1s', ...flags], { KEY: '1' });
  const store = createFileStore({ directory: join(machine.directory, 'pets') });
  const call = async (id) =>
    (await daemon.post('/v1/hooks/claude', toolHook('one', 'PostToolUse', id))).status;
  await call('first');
  const [name] = await store.list();
  await eventually(async () => (await store.hasWriter(name)) === false);
  const run = (KEY, ...args) => machine.run([...args, ...PLUGIN], { env: { KEY } });
  const convert = (key, path) =>
    run(key, 'convert', path, '--codec', 'keyed', '--out', path, '--force');
  const stored = async () => JSON.parse((await run('1', 'info', 'state', '--json')).stdout);
  return { store, name, call, convert, stored };
}

const refusal = (cause) => ({ code: 1, stderr: expect.stringMatching(cause) });

test('a pet is not converted to a codec that its daemon lacks', async () => {
  const { name, call, convert, stored } = await withIdlePet();
  for (const path of ['state', `state/pets/${name}`]) {
    expect(await convert('1', path)).toMatchObject(refusal(/daemon-lacks-codec[^]*"keyed"/));
  }
  expect(await call('second')).toBe(200);
  expect(await stored()).toMatchObject({ toolCalls: 2, pets: [{ codec: 'protobuf' }] });
});

test('a pet is converted only with the key that its daemon has, and then goes on', async () => {
  const { call, convert, stored } = await withIdlePet(PLUGIN);
  expect(await convert('2', 'state')).toMatchObject(refusal(/daemon-lacks-codec[^]*not decode/));
  expect(await convert('1', 'state')).toMatchObject({ code: 0 });
  expect(await call('second')).toBe(200);
  expect(await stored()).toMatchObject({ toolCalls: 2, pets: [{ codec: 'keyed' }] });
});

test('calls that come while a conversion holds the log wait for it', async () => {
  const { store, name, call, stored } = await withIdlePet();
  const holder = await store.openWriter(name);
  const calls = Promise.all(['second', 'third'].map(call));
  await sleep(500);
  await holder.close();
  expect(await calls).toEqual([200, 200]);
  expect(await stored()).toMatchObject({ toolCalls: 3 });
});
