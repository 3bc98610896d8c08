import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { reopenLog } from '@tidepet/log';
import { writeLogAtomically } from '@tidepet/store-file';
import { ROOT, runTidepet, temporaryDirectory, TIDEPET_BIN } from '@tidepet/test-support';
import {
  CODECS,
  flipByte,
  logAt,
  readLog,
  replayed,
  sampleLog,
  segmentsOf,
  snapshot,
} from '@tidepet/test-support/logs';

const EVENTS = sampleLog(4, 600);
const STATE_HASH = replayed(EVENTS).stateHash();

let cwd;
let log;

function writeSample(name, codec = CODECS[1]) {
  return writeLogAtomically({ path: join(cwd, name), codec, events: [EVENTS], segmentBytes: 8000 });
}

beforeEach(async () => {
  cwd = temporaryDirectory();
  log = join(cwd, 'pet');
  await writeSample('pet');
});

function tidepet(...args) {
  return runTidepet(args, { cwd });
}

async function verified(name) {
  const { code, stdout } = await tidepet('verify', name, '--json');
  return { code, ...JSON.parse(stdout) };
}

describe('verify', () => {
  test('passes a torn tail with a notice, and changes nothing', async () => {
    const torn = join(cwd, 'torn');
    cpSync(join(ROOT, 'packages/stores/file/fixtures/protobuf'), torn, { recursive: true });
    appendFileSync(segmentsOf(torn).at(-1), 'half');
    const before = snapshot(torn);
    const { code, stdout, stderr } = await tidepet('verify', 'torn');
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^OK/)]);
    expect(stderr.match(/unfinished write/g)).toHaveLength(1);
    expect(snapshot(torn)).toEqual(before);
  });

  test('names a codec that is not loaded', async () => {
    await writeSample('other', { ...CODECS[0], name: 'house-style' });
    const { code, stderr } = await tidepet('verify', 'other');
    expect([code, stderr]).toEqual([1, expect.stringContaining('house-style')]);
  });
});

describe('repair', () => {
  test('saves all but the damaged block that verify names', async () => {
    const segment = segmentsOf(log)[2];
    flipByte(segment);
    const before = snapshot(log);
    const { code, problems } = await verified('pet');
    const place = { segment: basename(segment), offset: expect.any(Number) };
    expect([code, problems]).toMatchObject([1, [{ code: 'segment-damaged', place }]]);

    const repair = await tidepet('repair', 'pet', '--out', 'saved');
    expect(repair.code).toBe(0);
    expect(repair.stdout).toContain(`${place.segment}, offset ${problems[0].place.offset}`);
    const saved = await verified('saved');
    expect(saved).toMatchObject({ code: 0, ok: true });
    expect(saved.eventCount).toBeGreaterThan(0.9 * EVENTS.length);
    expect(saved.eventCount).toBeLessThan(EVENTS.length);
    expect(snapshot(log)).toEqual(before);
  });

  test('lists the time that a missing segment held, which info does not skip', async () => {
    rmSync(segmentsOf(log)[1]);
    const missing = { code: 1, stdout: '', stderr: expect.stringContaining('is missing') };
    expect(await tidepet('info', 'pet')).toMatchObject(missing);
    const { stdout } = await tidepet('repair', 'pet', '--out', 'saved');
    expect(stdout).toMatch(/\d+ frames, between [\d:.]+ and [\d:.]+/);
    expect(await verified('saved')).toMatchObject({ ok: true });
  });

  test('replaces a log only with --force, and never one that a writer holds', async () => {
    await writeSample('other');
    const repairOver = (...options) => tidepet('repair', 'other', '--out', 'pet', ...options);
    const refusal = (words) => ({ code: 1, stderr: expect.stringContaining(words) });
    expect(await repairOver()).toMatchObject(refusal('--force'));
    const writer = await reopenLog({ ...logAt(log), codecs: CODECS });
    const whileHeld = await repairOver('--force').finally(() => writer.close());
    expect(whileHeld).toMatchObject(refusal(`process ${process.pid} on`));
    expect((await repairOver('--force')).stdout).toContain('Nothing was lost.');
    expect((await readLog(logAt(log))).events).toEqual(EVENTS);
  });
});

describe('trim', () => {
  test('drops old segments, and the rest verifies to the same state', async () => {
    const segmentCount = segmentsOf(log).length;
    const { code, stdout } = await tidepet('trim', 'pet', '--keep', '10m');
    const keptCount = segmentsOf(log).length;
    expect(keptCount).toBeLessThan(segmentCount);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`kept ${keptCount}.`)]);
    expect(await verified('pet')).toMatchObject({ ok: true, stateHash: STATE_HASH });
    const { origin } = await readLog(logAt(log));
    expect(replayed(EVENTS).tick - origin.world.tick).toBeGreaterThanOrEqual(10 * 60 * 30);
  });

  test('says what a projection would lose, and keeps the look', async () => {
    const fact = (kind, data) => ({ type: 'fact', kind, atMs: 0, data });
    const meal = fact('acme.meal', {});
    const looks = [{ level: 3, mood: 'sad' }, { level: 4 }].map((look) =>
      fact('tidepet.look', look),
    );
    const late = fact('tidepet.look', { size: 1.2 });
    const events = [EVENTS[0], meal, meal, ...looks, ...EVENTS.slice(1), meal, late];
    const path = join(cwd, 'fed');
    await writeLogAtomically({ path, codec: CODECS[1], events: [events], segmentBytes: 8000 });
    const plugin = `export default { name: 'meals', apiVersion: 1, projections: [{
      name: 'meals', initial: () => 0, view: (Meals) => ({ Meals }),
      evolve: (count, { kind }) => count + (kind === 'acme.meal') }] }`;
    writeFileSync(join(cwd, 'meals.mjs'), plugin);

    const before = snapshot(path);
    const flags = ['--dry-run', '--plugin', './meals.mjs'];
    const { stdout } = await tidepet('trim', 'fed', '--keep', '10m', ...flags);
    expect(stdout).toContain('2 acme.meal facts');
    expect(stdout).toContain('The projection meals goes from Meals 3 to Meals 1.');
    expect(snapshot(path)).toEqual(before);

    for (const keep of ['10m', '1s']) {
      expect((await tidepet('trim', 'fed', '--keep', keep)).stdout).toMatch(/^Removed/);
      expect(await verified('fed')).toMatchObject({ ok: true, stateHash: STATE_HASH });
      const kept = (await readLog(logAt(path))).events.filter(({ kind }) => kind === late.kind);
      expect(kept.map(({ data }) => data)).toEqual([{ level: 4, mood: 'sad' }, late.data]);
    }
  });

  test.each([
    ['7d', 0],
    ['soon', 2],
    ['-1d', 2],
  ])('--keep %s removes nothing, and exits %d', async (keep, code) => {
    const before = snapshot(log);
    expect(await tidepet('trim', 'pet', '--keep', keep)).toMatchObject({ code });
    expect(snapshot(log)).toEqual(before);
  });
});

test.each([['repair long --out new'], ['convert long --codec json --out new']])(
  'Ctrl-C during %s leaves nothing behind',
  async (line) => {
    await writeLogAtomically({
      path: join(cwd, 'long'),
      codec: CODECS[1],
      events: [sampleLog(5, 20_000)],
    });
    const watcher = watch(cwd);
    const child = spawn(process.execPath, [TIDEPET_BIN, ...line.split(' ')], { cwd });
    watcher.once('change', () => child.kill('SIGINT'));
    expect(await once(child, 'close').finally(() => watcher.close())).toEqual([null, 'SIGINT']);
    expect(readdirSync(cwd).sort()).toEqual(['long', 'pet']);
  },
);

describe('when no more can be written', () => {
  /** A limit on the size of a file fails a write as a full disk does, and needs no mount. */
  function tidepetOnFullDisk(args) {
    const command = ['-c', 'ulimit -f 2 && exec "$@"', 'sh', process.execPath, TIDEPET_BIN];
    return promisify(execFile)('sh', [...command, ...args], { cwd }).catch((error) => error);
  }

  test.each([
    ['import pet --out new', 'disk-full'],
    ['convert pet --codec json --out pet --force', 'disk-full'],
    ['repair pet --out new', 'disk-full'],
    ['export pet --format json-v2 --out new.json', 'write-failed'],
  ])('%s says so, and leaves all as it was', async (line, errorCode) => {
    const before = snapshot(log);
    const { code, stderr } = await tidepetOnFullDisk(line.split(' '));
    expect([code, stderr]).toEqual([1, expect.stringContaining(`[${errorCode}]`)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([readdirSync(cwd), snapshot(log)]).toEqual([['pet'], before]);
  });
});
