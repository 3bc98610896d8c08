import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, writeLog } from '@tidepet/log';
import { ClaudeSession, temporaryDirectory } from '@tidepet/test-support';
import { listRuns } from '../listRuns.js';
import { openInput } from './openInput.js';

/** A bucket in which any prefix is a store, with a log at each of these addresses. */
async function bucketWith(...addresses) {
  const stores = new Map();
  const provider = {
    name: 's3',
    scheme: 's3',
    async openStore(address) {
      const prefix = address.replace(/\/$/, '');
      if (!stores.has(prefix)) stores.set(prefix, createMemoryStore());
      return { ...stores.get(prefix), close: async () => undefined };
    },
    locate(address) {
      const slash = address.lastIndexOf('/');
      return { storeAddress: address.slice(0, slash), name: address.slice(slash + 1) };
    },
  };
  const session = new ClaudeSession(temporaryDirectory(), 'session');
  session.append(session.prompt(0), session.lastReply(1000));
  for (const address of addresses) {
    const { storeAddress, name } = provider.locate(address);
    const events = (await openInput(session.path)).events();
    await writeLog({
      store: await provider.openStore(storeAddress),
      name,
      codec: protobufCodec,
      events,
    });
  }
  return { plugins: [{ name: 's3', apiVersion: 1, stores: [provider] }] };
}

async function runsAt(address, bucket) {
  const { runs } = await listRuns([address], bucket);
  return runs.map((run) => run.address).sort();
}

test('a prefix is a whole store, with or without its slash', async () => {
  const logs = ['s3://bucket/ci/a', 's3://bucket/ci/b'];
  const bucket = await bucketWith(...logs);
  expect(await runsAt('s3://bucket/ci/', bucket)).toEqual(logs);
  expect(await runsAt('s3://bucket/ci', bucket)).toEqual(logs);
  expect(await runsAt('s3://bucket/ci/a', bucket)).toEqual([logs[0]]);
});

test('a log outranks a prefix of its name', async () => {
  const bucket = await bucketWith('s3://bucket/ci', 's3://bucket/ci/a');
  expect(await runsAt('s3://bucket/ci', bucket)).toEqual(['s3://bucket/ci']);
});

test('a mistyped log is not taken for an empty store', async () => {
  const { unreadable } = await listRuns(['s3://bucket/ci/x'], await bucketWith('s3://bucket/ci/a'));
  expect(unreadable).toHaveLength(1);
});
