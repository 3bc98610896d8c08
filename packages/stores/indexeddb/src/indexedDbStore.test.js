import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeNeeding, ROOT } from '@tidepet/test-support';
import { useScriptPage } from '@tidepet/test-support/browser';
import { storeContract } from '@tidepet/testing';
const SCRIPT = `
  import { storeContract } from '@tidepet/testing';
  import { createIndexedDbStore, plugin } from './index.ts';

  const cases = storeContract(() => createIndexedDbStore({ database: crypto.randomUUID() }));
  const store = createIndexedDbStore();
  const header = { formatVersion: 1, codec: 'json', logId: '0f' };
  const frame = (tick) => ({ kind: 'events', tick, bytes: Uint8Array.of(tick) });
  const codeOf = (promise) => promise.then(() => 'ok', (error) => error.code);
  async function followTicks(count) {
    const ticks = [];
    for await (const frames of (await store.openReader('pet')).read({ follow: true })) {
      if (ticks.push(...frames.map(({ tick }) => tick)) >= count) return ticks;
    }
  }
  async function begin() {
    globalThis.writer = await store.create('pet', header);
    await writer.append([frame(1)], 0);
  }
  Object.assign(globalThis, { cases, store, plugin, frame, codeOf, followTicks, begin });
`;
describeNeeding(['chromium'], 'the IndexedDB store in Chromium', () => {
    const openPage = useScriptPage(SCRIPT, join(ROOT, 'packages/stores/indexeddb/src'));
    test('keeps the store contract', async () => {
        const page = await openPage();
        const names = storeContract(() => Promise.reject()).map(({ name }) => name);
        const outcomes = await page.evaluate(`(async () => {
      const outcomes = [];
      for (const { name, run } of cases) outcomes.push([name, await run().then(() => 'kept', String)]);
      return outcomes;
    })()`);
        expect(outcomes).toEqual(names.map((name) => [name, 'kept']));
    });
    test('lets another tab follow a log, and write it once the first tab is gone', async () => {
        const first = await openPage();
        await first.evaluate('begin()');
        const second = await first.context().newPage();
        await second.goto(first.url());
        const following = second.evaluate('followTicks(2)');
        expect(await second.evaluate(`codeOf(store.openWriter('pet'))`)).toBe('log-locked');
        await first.evaluate('writer.append([frame(2)], 1)');
        expect(await following).toEqual([1, 2]);
        await first.close();
        await second.evaluate(`navigator.locks.request('["tidepet","tidepet","pet"]', () => {})`);
        expect(await second.evaluate(`store.openWriter('pet').then((w) => w.nextPosition)`)).toBe(2);
    });
    test('keeps nothing of an append that fails part of the way', async () => {
        const page = await openPage();
        await page.evaluate('begin()');
        const code = await page.evaluate(`codeOf(writer.append([frame(2), { ...frame(3), kind: () => 'unstorable' }], 1))`);
        expect(code).toBe('browser-storage-failed');
        await page.evaluate('writer.append([frame(4)], 1)');
        expect(await page.evaluate('followTicks(2)')).toEqual([1, 4]);
    });
    test('finds a log by its address', async () => {
        const page = await openPage();
        await page.evaluate('begin()');
        const found = await page.evaluate(`(async () => {
      const { storeAddress, name } = plugin.stores[0].locate('indexeddb://tidepet/pet');
      return [name, await (await plugin.stores[0].openStore(storeAddress)).list()];
    })()`);
        expect(found).toEqual(['pet', ['pet']]);
    });
});
