import { describe, expect, test } from '@jest/globals';
import { createMemoryStore } from '@tidepet/log';
import { createFileStore } from '@tidepet/store-file';
import { temporaryDirectory } from '@tidepet/test-support';
import { storeContract } from './storeContract.js';

describe.each([
  ['the memory store', createMemoryStore],
  ['the file store', () => createFileStore({ directory: temporaryDirectory() })],
  [
    'the file store with small segments',
    () => createFileStore({ directory: temporaryDirectory(), segmentBytes: 600 }),
  ],
])('%s', (_, createStore) => {
  for (const { name, run } of storeContract(createStore)) test(name, run);
});

/** The memory store, with some methods of its readers replaced. */
function withReader(replace) {
  return () => {
    const store = createMemoryStore();
    const openReader = async (name) => {
      const reader = await store.openReader(name);
      return { ...reader, ...replace(reader) };
    };
    return { ...store, openReader };
  };
}

async function failedCases(createStore) {
  const cases = storeContract(createStore);
  const results = await Promise.allSettled(cases.map(({ run }) => run()));
  return cases.filter((_, index) => results[index].status === 'rejected').map(({ name }) => name);
}

describe('the contract', () => {
  test('fails a store whose writer checks only the position that it remembers', async () => {
    const createStore = () => {
      const store = createMemoryStore();
      const remembering = (writer) => ({
        header: writer.header,
        nextPosition: writer.nextPosition,
        async append(frames, position) {
          if (position !== this.nextPosition) return writer.append(frames, position);
          await undefined;
          await writer.append(frames, writer.nextPosition);
          this.nextPosition += frames.length;
        },
        close: () => writer.close(),
      });
      return { ...store, create: async (...log) => remembering(await store.create(...log)) };
    };
    expect(await failedCases(createStore)).toEqual([expect.stringContaining('still under way')]);
  });

  test('fails a store that ignores the position to search before', async () => {
    const store = withReader((reader) => ({ findCheckpoint: (at) => reader.findCheckpoint(at) }));
    expect(await failedCases(store)).toEqual([expect.stringContaining('before a position')]);
  });

  test('fails a store that cannot follow', async () => {
    const store = withReader((reader) => ({
      read: (options) => reader.read({ ...options, follow: false }),
    }));
    expect(await failedCases(store)).toContainEqual(expect.stringContaining('each follower'));
  });

  test('fails a store that always reads from the start', async () => {
    const store = withReader((reader) => ({
      read: (options) => reader.read({ ...options, fromPosition: 0 }),
    }));
    expect(await failedCases(store)).toContainEqual(expect.stringContaining('any position'));
  });
});
