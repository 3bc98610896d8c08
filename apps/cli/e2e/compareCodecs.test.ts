import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { writeLogAtomically } from '@tidepet/store-file';
import { runTidepet, temporaryDirectory } from '@tidepet/test-support';
import { sampleLog } from '@tidepet/test-support/logs';

const KEYLESS_PLUGIN = `
  const encode = () => Promise.reject(new Error('The key service is down.'));
  const codecs = [{ name: 'keyless', encode, decode: encode }];
  export default { name: 'keyless', apiVersion: 1, codecs };`;

test("--compare writes nothing, and gives each codec's speed and the size of its copy", async () => {
  const cwd = temporaryDirectory();
  const tidepet = (line) => runTidepet(line.split(' '), { cwd, env: { HOME: cwd } });
  const filesIn = (folder) => readdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, 'keyless.mjs'), KEYLESS_PLUGIN);
  for (const seed of [1, 2]) {
    const path = join(cwd, `logs/pet-${seed}`);
    await writeLogAtomically({ path, codec: protobufCodec, events: [sampleLog(seed, 300)] });
  }
  const before = filesIn('logs');
  const compared = await tidepet('convert logs --compare --json --plugin ./keyless.mjs');
  expect(filesIn('logs')).toEqual(before);
  expect(compared).toMatchObject({ code: 0, stderr: expect.stringContaining('service is down') });
  const { logCount, codecs } = JSON.parse(compared.stdout);
  const figures = Object.fromEntries(codecs.map((one) => [one.codec, one]));
  expect([logCount, Object.keys(figures).sort()]).toEqual([
    2,
    ['json', 'keyless', 'msgpack', 'protobuf'],
  ]);
  expect(figures.keyless).toMatchObject({ storedBytes: null, decodedEventsPerSecond: null });
  expect(figures.json.encodedEventsPerSecond).toBeGreaterThan(0);
  expect(figures.json.decodedEventsPerSecond).toBeGreaterThan(0);

  await tidepet('convert logs --codec json --out copy');
  const sizes = filesIn('copy').map((name) => statSync(join(cwd, 'copy', name)));
  const copyBytes = sizes
    .filter((found) => found.isFile())
    .reduce((sum, { size }) => sum + size, 0);
  expect(figures.json.storedBytes).toBe(copyBytes);

  const { stdout } = await tidepet('convert logs/pet-1 --compare');
  expect(stdout).toMatch(/ in 1 log\n\nCodec +Stored bytes [^]*\nprotobuf( +[\d,]+){3}\n/);
});
