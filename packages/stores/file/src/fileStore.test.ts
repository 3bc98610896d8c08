import { cpSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createLog, openLog, reopenLog, writeLog } from '@tidepet/log';
import { temporaryDirectory } from '@tidepet/test-support';
import {
  BIRTH,
  CODECS,
  HOUR_TICKS,
  logAt,
  readLog,
  sampleLog,
  SampleRun,
  segmentsOf,
  snapshot,
  verify,
} from '@tidepet/test-support/logs';
import { FaultyDisk } from '@tidepet/testing';
import { createFileStore, isLogDirectory, plugin } from './index.js';

const newPath = () => join(temporaryDirectory(), 'pet');
const create = (log) => createLog({ ...log, codec: jsonCodec, birth: BIRTH });
const reopen = (log) => reopenLog({ ...log, codecs: CODECS });
const sizeOf = (path) => segmentsOf(path).reduce((sum, file) => sum + statSync(file).size, 0);

describe('segments', () => {
  test('rotate by size, and each starts with the header and a checkpoint', async () => {
    const path = newPath();
    const log = logAt(path, 8000);
    await writeLog({ ...log, codec: jsonCodec, events: [sampleLog(1, 300)] });
    const later = segmentsOf(path).slice(1);
    expect(later.length).toBeGreaterThan(5);
    for (const segment of later) {
      const alone = newPath();
      cpSync(segment, join(alone, basename(segment)));
      writeFileSync(join(alone, `${basename(segment).split('-')[0]}.start`), '');
      const reader = await openLog({ ...logAt(alone), codecs: CODECS });
      expect(reader.origin.type).toBe('checkpoint');
    }
  });

  test('rotate every six hours in a quiet log', async () => {
    const path = newPath();
    const writer = await create(logAt(path));
    await writer.advanceTo(20 * HOUR_TICKS);
    await writer.close();
    expect(segmentsOf(path)).toHaveLength(3 + 1);
  });

  test('are compressed when sealed, and never change afterwards', async () => {
    const [path, run] = [newPath(), new SampleRun(1)];
    const first = await create(logAt(path));
    await first.append(run.take(300));
    const openBytes = sizeOf(path);
    await first.close();
    expect(sizeOf(path)).toBeLessThan(openBytes / 2);
    const sealed = snapshot(path);
    const second = await reopen(logAt(path));
    await second.append(run.take(10));
    await second.close();
    expect(snapshot(path)).toMatchObject(sealed);
    expect(await verify(logAt(path))).toMatchObject({ problems: [], eventCount: 311 });
  });
});

describe('one writer', () => {
  test('a second is told who holds the log, and may have it afterwards', async () => {
    const path = newPath();
    const writer = await create(logAt(path));
    const refusal = { code: 'log-locked', check: expect.stringContaining(`${process.pid} on`) };
    await expect(reopen(logAt(path))).rejects.toMatchObject(refusal);
    await expect(create(logAt(path))).rejects.toMatchObject(refusal);
    await writer.close();
    await (await reopen(logAt(path))).close();
  });

  test('of many that race to create a log, one wins', async () => {
    const path = newPath();
    const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => create(logAt(path))));
    const winners = outcomes.filter(({ status }) => status === 'fulfilled');
    expect(winners).toHaveLength(1);
    await winners[0].value.close();
    expect((await readLog(logAt(path))).events).toEqual([BIRTH]);
  });
});

test('followers see every event once, across rotations, seals and reopenings', async () => {
  const events = sampleLog(2, 240);
  const log = logAt(newPath(), 1);
  let writer = await create(log);
  async function follow(lagMs) {
    const [seen, notices] = [[], []];
    const reader = await openLog({ ...log, codecs: CODECS, onWarning: (one) => notices.push(one) });
    for await (const batch of reader.read({ follow: true })) {
      seen.push(...batch.events.filter(({ type }) => type !== 'checkpoint'));
      if (seen.length >= events.length) break;
      if (lagMs > 0) await new Promise((resolve) => setTimeout(resolve, lagMs));
    }
    return { seen, notices };
  }
  const following = Promise.all([follow(0), follow(0), follow(3)]);
  for (let start = 1; start < events.length; start += 3) {
    await writer.append(events.slice(start, start + 3));
    if (start % 60 === 1) writer = await writer.close().then(() => reopen(log));
  }
  for (const follower of await following) expect(follower).toEqual({ seen: events, notices: [] });
  await writer.close();
});

describe.each([
  ['no-space', 'disk-full'],
  ['failed-sync', 'disk-failed'],
])('after %s', (fault, code) => {
  test(`appends fail with ${code}, and the log opens as it was`, async () => {
    const [disk, run] = [new FaultyDisk(), new SampleRun(1)];
    const store = createFileStore({ directory: '/logs', disk: disk.mount() });
    const log = { store, name: 'pet' };
    const [writer, kept] = [await create(log), run.take(5)];
    await writer.append(kept);
    disk.failNow(fault);
    await expect(writer.append(run.take(5))).rejects.toMatchObject({ code });
    expect(await readLog(log)).toMatchObject({ events: [BIRTH, ...kept], notices: [] });
    disk.mend();
    await expect(writer.append(run.take(5))).rejects.toMatchObject({ code });
    await writer.close();
    await (await reopen(log)).append(run.take(5));
    expect(await verify(log)).toMatchObject({ problems: [], eventCount: 11 });
  });
});

test('a follower that saw a block which then failed to sync is told', async () => {
  const [disk, run] = [new FaultyDisk(), new SampleRun(1)];
  const mounted = disk.mount();
  let beforeSync = async () => undefined;
  const createFile = async (path) => {
    const file = await mounted.createFile(path);
    return { ...file, sync: () => beforeSync().then(file.sync) };
  };
  const store = createFileStore({ directory: '/logs', disk: { ...mounted, createFile } });
  const writer = await create({ store, name: 'pet' });
  const follower = (await store.openReader('pet')).read({ follow: true })[Symbol.asyncIterator]();
  await follower.next();
  beforeSync = () => follower.next().then(() => disk.failNow('failed-sync'));
  await expect(writer.append([run.bucket()])).rejects.toMatchObject({ code: 'disk-failed' });
  beforeSync = async () => undefined;
  await writer.close();
  await (await reopen({ store, name: 'pet' })).close();
  await expect(follower.next()).rejects.toMatchObject({ code: 'log-rewound' });
});

describe('folders', () => {
  test.each(['', '.', '..', 'a/b', '../pet', 'a\0b'])('%j is no name for a log', async (name) => {
    const store = createFileStore({ directory: temporaryDirectory() });
    await expect(create({ store, name })).rejects.toMatchObject({ code: 'invalid-log-name' });
  });

  test("a file, or a folder of someone's files, is left as it is", async () => {
    const directory = temporaryDirectory();
    const file = join(directory, 'notes.txt');
    writeFileSync(file, 'mine');
    for (const path of [directory, file]) {
      await expect(create(logAt(path))).rejects.toMatchObject({ code: 'not-a-log' });
      await expect(reopen(logAt(path))).rejects.toMatchObject({ code: 'log-not-found' });
      expect(await isLogDirectory(path)).toBe(false);
    }
    expect(readdirSync(directory)).toEqual(['notes.txt']);
  });

  test('other files in and beside a log are ignored, and a link to it works', async () => {
    const directory = temporaryDirectory();
    const path = join(directory, 'a pet é');
    await (await create(logAt(path))).close();
    for (const name of ['.DS_Store', `._${basename(segmentsOf(path)[0])}`, 'README']) {
      for (const folder of [path, directory]) writeFileSync(join(folder, name), 'clutter');
    }
    mkdirSync(join(directory, 'empty'));
    symlinkSync(path, join(directory, 'link'));
    expect(await createFileStore({ directory }).list()).toEqual(['a pet é', 'link']);
    expect((await verify(logAt(join(directory, 'link')))).problems).toEqual([]);
  });

  test('the plugin finds a log by its path or its file URL', async () => {
    const path = newPath();
    await (await create(logAt(path))).close();
    const [provider] = plugin.stores;
    for (const address of [path, `${path}/`, pathToFileURL(path).href]) {
      const { storeAddress, name } = provider.locate(address);
      const store = await provider.openStore(storeAddress);
      expect((await readLog({ store, name })).events).toEqual([BIRTH]);
    }
  });
});
