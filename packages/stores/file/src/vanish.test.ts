import { cpSync, readdirSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { snapshot } from '@tidepet/test-support/logs';
import { createFileStore } from './index.js';

const HEADER = { formatVersion: 1, codec: 'json', logId: '5a'.repeat(16) };
const SEGMENT = '000000000000-000000000000.open';
const VANISHED = { code: 'log-vanished' };

const frameAt = (tick, kind = 'events') => ({ kind, tick, bytes: Uint8Array.of(tick) });

async function started() {
  const directory = temporaryDirectory();
  const store = createFileStore({ directory, segmentBytes: 1 });
  const writer = await store.create('pet', HEADER);
  await writer.append([frameAt(0)], 0);
  return { store, writer, path: join(directory, 'pet') };
}

function replaceWithCopy(path) {
  renameSync(path, `${path}-moved`);
  cpSync(`${path}-moved`, path, { recursive: true });
}

test.each([
  ['its folder is deleted', (path) => rmSync(path, { recursive: true })],
  ['its folder is replaced with a copy', replaceWithCopy],
  ['its segment is deleted', (path) => rmSync(join(path, SEGMENT))],
  ['its segment is replaced with a copy', (path) => replaceWithCopy(join(path, SEGMENT))],
  ['its segment is emptied', (path) => truncateSync(join(path, SEGMENT))],
  ['its lock is deleted', (path) => rmSync(join(path, 'tidepet.lock'))],
])('a writer refuses to append, to start a segment and to seal once %s', async (_, harm) => {
  for (const use of [
    (writer) => writer.append([frameAt(1)], 1),
    (writer) => writer.append([frameAt(1, 'checkpoint')], 1),
    (writer) => writer.close(),
  ]) {
    const { writer, path } = await started();
    harm(path);
    const using = use(writer);
    await using.catch(() => undefined);
    await writer.close().catch(() => undefined);
    await expect(using).rejects.toMatchObject(VANISHED);
  }
});

test("a writer whose folder was deleted leaves the next log's files alone", async () => {
  const { store, writer, path } = await started();
  rmSync(path, { recursive: true });
  const next = await store.create('pet', { ...HEADER, logId: '6b'.repeat(16) });
  const before = snapshot(path);
  await expect(writer.append([frameAt(1, 'checkpoint')], 1)).rejects.toMatchObject(VANISHED);
  await writer.close();
  expect(snapshot(path)).toEqual(before);
  expect(readdirSync(path)).toContain(SEGMENT);
  await next.close();
});
