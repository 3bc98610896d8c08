import { readdirSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createFileStore, writeLogAtomically } from '@tidepet/store-file';
import { runTidepet, temporaryDirectory } from '@tidepet/test-support';
import { sampleLog } from '@tidepet/test-support/logs';

const SEGMENT = '000000000000-000000000000.seg';

let cwd;

beforeEach(async () => {
  cwd = temporaryDirectory();
  for (const [seed, name] of ['first', 'second'].entries()) await addLog(name, seed);
});

function addLog(name, seed) {
  const path = join(cwd, 'state/pets', name);
  return writeLogAtomically({ path, codec: protobufCodec, events: [sampleLog(seed, 20)] });
}

const tidepet = (line) => runTidepet(line.split(' '), { cwd, env: { HOME: cwd } });

async function petsOf(line) {
  const { pets } = JSON.parse((await tidepet(`${line} --json`)).stdout);
  return Object.fromEntries(pets.map(({ name, codec, stateHash }) => [name, { codec, stateHash }]));
}

test("a daemon's folder is converted in place, and a log that was held is done next time", async () => {
  const { first, second } = await petsOf('verify state');
  const writer = await createFileStore({ directory: join(cwd, 'state/pets') }).openWriter('first');
  const convert = 'convert state --codec json --out state --force';
  expect(await tidepet(convert)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/log-locked/),
  });
  await writer.close();
  expect(await petsOf('info state')).toEqual({ first, second: { ...second, codec: 'json' } });
  const again = await tidepet(convert);
  expect(again).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/1 log .* Already converted: 1/),
  });
  expect((await tidepet('info state')).stdout).toMatch(/Codec\n.* json\n.* json\n/);
  expect(readdirSync(join(cwd, 'state/pets'))).toEqual(['first', 'second']);
});

test('a log that a killed conversion had moved aside is put back, and converted', async () => {
  const pets = join(cwd, 'state/pets');
  writeFileSync(join(pets, 'first/tidepet.replaced'), `${'5a'.repeat(16)} first`);
  renameSync(join(pets, 'first'), join(pets, '.tidepet-killed.old'));
  const { stderr } = await tidepet('convert state --codec json --out state --force');
  expect(stderr).toContain('Converted 2 logs');
  expect(readdirSync(pets)).toEqual(['first', 'second']);
});

test('a copy of a folder can be run again, and verify names the log that is damaged', async () => {
  const convert = 'convert state/pets --codec msgpack --out copy';
  expect((await tidepet(convert)).code).toBe(0);
  await addLog('third', 3);
  expect((await tidepet(convert)).stderr).toMatch(/Converted 1 log .* Already converted: 2/);
  const segment = join(cwd, 'copy/second', SEGMENT);
  truncateSync(segment, statSync(segment).size - 50);
  truncateSync(join(cwd, 'copy/third', SEGMENT));
  expect(await tidepet('verify copy')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^first \(msgpack\): OK[^]*1 of 3 logs verified/),
    stderr: expect.stringContaining('second has 1 problem'),
  });
});

test.each(['info', 'verify', 'runs'])(
  "a log's name cannot command a terminal or a CI runner, through %s",
  async (command) => {
    const damaged = 'a\n::error::y##[error]';
    await addLog('::error::x\u001b[2J##[error]', 3);
    await addLog(damaged, 4);
    writeFileSync(join(cwd, 'state/pets', damaged, SEGMENT), 'damaged'.repeat(99));
    const { stdout, stderr } = await tidepet(`${command} state`);
    expect(stdout).toContain('error');
    expect(stdout + stderr).toContain('segment-damaged');
    for (const mark of ['##[', '\u001b']) expect(stdout + stderr).not.toContain(mark);
    expect(stdout + stderr).not.toMatch(/^\s*::/m);
  },
);
