import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createFileStore } from '@tidepet/store-file';
import { temporaryDirectory } from '@tidepet/test-support';
import { scanPets } from './scanPets.js';

test('running pets and the newest are listed before a long history', async () => {
  const directory = temporaryDirectory();
  const names = Array.from({ length: 510 }, (_, index) => `pet-${index}`);
  for (const [index, name] of names.entries()) {
    mkdirSync(join(directory, name));
    writeFileSync(join(directory, name, '000000000000-000000000000.seg'), '');
    utimesSync(join(directory, name), index, index);
  }
  writeFileSync(join(directory, 'stray-file'), '');
  const first = ['pet-3', ...names.slice(-19)];
  const listed = new Set();
  const errors = [];
  let readHistory;
  const history = new Promise((resolve) => (readHistory = resolve));
  const { ready, complete } = scanPets({
    directory,
    store: createFileStore({ directory }),
    running: ['pet-3', 'deleted'],
    async read(name) {
      if (!first.includes(name)) await history;
      listed.add(name);
    },
    withCache: (readRest) => readRest(),
    onError: (error) => errors.push(error),
  });
  await ready;
  expect(listed).toEqual(new Set(first));
  readHistory();
  await complete;
  expect([listed, errors]).toEqual([new Set(names), []]);
});
