import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, temporaryDirectory } from '@tidepet/test-support';
import { EndedPets } from './endedPets.js';

test('a log is read again only if it has changed, has not ended, or the cache is damaged', async () => {
  const directory = temporaryDirectory();
  const file = join(directory, 'ended.json');
  const names = ['same', 'resumed', 'open'];
  for (const name of names) mkdirSync(join(directory, name));
  async function namesRead() {
    const [ended, read] = [new EndedPets(file, directory), []];
    await ended.load();
    for (const name of names) {
      const activity = { isEnded: name !== 'open', lastActiveMs: name.length };
      const given = await ended.activityOf(name, async () => read.push(name) && activity);
      expect(given).toEqual(activity);
    }
    await ended.save();
    return read;
  }
  expect(await namesRead()).toEqual(names);
  const resumed = join(directory, 'resumed');
  const { ctimeMs } = statSync(resumed);
  await eventually(() => {
    writeFileSync(join(resumed, `${performance.now()}.open`), '');
    return statSync(resumed).ctimeMs > ctimeMs;
  });
  expect(await namesRead()).toEqual(['resumed', 'open']);
  writeFileSync(file, '{"version":1,"entr');
  expect(await namesRead()).toEqual(names);
});
