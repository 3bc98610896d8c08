import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, writeLog } from '@tidepet/log';
import { openInput } from '@tidepet/history';
import { writeLogAtomically } from '@tidepet/store-file';
import { ClaudeSession, eventually, temporaryDirectory } from '@tidepet/test-support';
import { startDaemon } from './startDaemon.js';

const DAY_MS = 86_400_000;

async function eventsAged(days) {
  const session = new ClaudeSession(temporaryDirectory(), 'run');
  const atMs = Date.now() - days * DAY_MS;
  session.append(session.prompt(atMs), session.call('a', false, atMs), session.lastReply(atMs));
  return (await openInput(session.path)).events();
}

async function folderWith(ages) {
  const directory = temporaryDirectory();
  mkdirSync(join(directory, 'notes'));
  mkdirSync(join(directory, 'unshipped'));
  for (const [name, days] of Object.entries(ages)) {
    const path = join(directory, 'pets', name);
    await writeLogAtomically({ path, codec: protobufCodec, events: await eventsAged(days) });
    const note = { agent: 'claude', runId: name, project: 'shop', endedAtEpochMs: 1 };
    writeFileSync(join(directory, 'notes', `${name}.json`), JSON.stringify(note));
  }
  return directory;
}

async function sweepUntilGone(directory, name, options) {
  const daemon = await startDaemon({ directory, port: 0, follow: false, ...options });
  const isGone = () => !existsSync(join(directory, 'notes', `${name}.json`));
  await eventually(isGone).finally(() => daemon.stop());
  return readdirSync(join(directory, 'pets')).sort();
}

test('old pets go with their notes, but not a young one, nor one that is unshipped', async () => {
  const directory = await folderWith({ held: 32, old: 40, young: 29 });
  writeFileSync(join(directory, 'unshipped/held'), '');
  const keepMs = 30 * DAY_MS;
  expect(await sweepUntilGone(directory, 'old', { keepMs })).toEqual(['held', 'young']);
  expect(readdirSync(join(directory, 'notes')).sort()).toEqual(['held.json', 'young.json']);
});

test('with a store, a pet goes only if it has been seen there', async () => {
  const directory = await folderWith({ expired: 20, local: 21, shipped: 40 });
  const store = createMemoryStore();
  for (const name of ['expired', 'shipped']) {
    await writeLog({ store, name, codec: protobufCodec, events: await eventsAged(1) });
  }
  const first = { keepMs: 30 * DAY_MS, shipTo: store };
  expect(await sweepUntilGone(directory, 'shipped', first)).toEqual(['expired', 'local']);
  const later = { keepMs: 10 * DAY_MS, shipTo: createMemoryStore() };
  expect(await sweepUntilGone(directory, 'expired', later)).toEqual(['local']);
});
