import {
  appendFileSync,
  copyFileSync,
  cpSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createLog, reopenLog } from '@tidepet/log';
import { temporaryDirectory } from '@tidepet/test-support';
import {
  BIRTH,
  CODECS,
  flipByte,
  logAt,
  readLog,
  sampleLog,
  SampleRun,
  segmentsOf,
  snapshot,
  verify,
} from '@tidepet/test-support/logs';
import { repairLog, writeLogAtomically } from './index.js';

const EVENTS = sampleLog(1, 300);
const newPath = () => join(temporaryDirectory(), 'pet');
let [original, twin] = ['', ''];

beforeAll(async () => {
  [original, twin] = [newPath(), newPath()];
  for (const path of [original, twin]) {
    await writeLogAtomically({ path, codec: jsonCodec, events: [EVENTS], segmentBytes: 20_000 });
  }
});

function copyOf(source) {
  const path = newPath();
  cpSync(source, path, { recursive: true });
  return { path, segments: segmentsOf(path) };
}

const problemsOf = (path) =>
  verify(logAt(path)).then(
    ({ problems }) => problems,
    (error) => [error],
  );

/** Repairs a log, and checks what holds for every repair. */
async function repaired(path) {
  const [before, outPath] = [snapshot(path), newPath()];
  const { eventCount, losses } = await repairLog({ path, outPath, codecs: CODECS });
  expect(snapshot(path)).toEqual(before);
  expect(await verify(logAt(outPath))).toMatchObject({ problems: [], eventCount });
  return { losses, ...(await readLog(logAt(outPath))) };
}

/** The events that the original holds outside the positions that a repair says were lost. */
async function eventsOutside(losses) {
  const isLost = (at) =>
    losses.some(
      ({ position, frameCount = Infinity }) => at >= position && at < position + frameCount,
    );
  const events = [];
  for await (const frames of (await logAt(original).store.openReader('pet')).read()) {
    const kept = frames.filter(({ kind, position }) => kind === 'events' && !isLost(position));
    events.push(...kept.flatMap(({ bytes }) => jsonCodec.decode(bytes)));
  }
  return events;
}

function swap(left, right) {
  renameSync(left, `${left}.aside`);
  renameSync(right, left);
  renameSync(`${left}.aside`, right);
}

function copyUnderLaterTick(segment) {
  copyFileSync(segment, join(dirname(segment), basename(segment).replace('-0', '-1')));
}

const makeForeign = (segment) => copyFileSync(join(twin, basename(segment)), segment);

describe.each([
  ['a missing segment', 'segment-missing', undefined, (all) => rmSync(all[2])],
  ['a missing last segment', 'segment-missing', undefined, (all) => rmSync(all.at(-1))],
  ['a repeated segment', 'segment-misplaced', 2, (all) => copyFileSync(all[1], all[2])],
  ['a foreign segment', 'segment-foreign', 2, (all) => makeForeign(all[2])],
  ['a flipped byte', 'segment-damaged', 1, (all) => flipByte(all[1])],
  ['a segment cut short', 'segment-damaged', 1, (all) => truncateSync(all[1], 1500)],
  ['an emptied segment', 'segment-damaged', 1, (all) => truncateSync(all[1], 0)],
])('%s', (_, code, index, damage) => {
  test(`stops a reader, and verify reports ${code}`, async () => {
    const { path, segments } = copyOf(original);
    damage(segments);
    const named = index && { segment: basename(segments[index]), offset: expect.any(Number) };
    const problem = { code, place: { log: path, ...(named ?? { position: expect.any(Number) }) } };
    await expect(readLog(logAt(path))).rejects.toMatchObject(problem);
    expect(await problemsOf(path)).toMatchObject([problem]);
  });

  test('costs a repair exactly the frames that it lists', async () => {
    const { path, segments } = copyOf(original);
    damage(segments);
    const { events, losses } = await repaired(path);
    expect(events).toEqual(await eventsOutside(losses));
    expect(events.length).toBeLessThan(EVENTS.length);
    expect(events.length).toBeGreaterThan(0.7 * EVENTS.length);
  });
});

test.each([
  ['reordered segments', 'segment-misplaced', (all) => swap(all[1], all[2])],
  ['a segment repeated under a new name', 'segment-misplaced', (all) => copyUnderLaterTick(all[1])],
  ['a damaged segment header', 'segment-damaged', (all) => flipByte(all[0], 20)],
  ['bytes after a seal', 'segment-damaged', (all) => appendFileSync(all[1], 'more')],
  ['damage to every header', 'segment-damaged', (all) => all.forEach((one) => flipByte(one, 0))],
])('%s: verify reports %s, and a repair loses nothing', async (_, code, damage) => {
  const { path, segments } = copyOf(original);
  damage(segments);
  expect(await problemsOf(path)).toMatchObject([{ code }]);
  expect(await repaired(path)).toMatchObject({ events: EVENTS, losses: [] });
});

test('a foreign first segment is the one that is named', async () => {
  const { path, segments } = copyOf(original);
  makeForeign(segments[0]);
  const place = { segment: basename(segments[0]) };
  expect(await problemsOf(path)).toMatchObject([{ code: 'segment-foreign', place }]);
});

test('a missing first segment is not taken for a trim, and a repair starts at a checkpoint', async () => {
  const { path, segments } = copyOf(original);
  rmSync(segments[0]);
  expect(await problemsOf(path)).toMatchObject([
    { code: 'segment-missing', place: { position: 0 } },
  ]);
  const { origin, events, losses } = await repaired(path);
  expect(losses).toMatchObject([{ position: 0, toTick: origin.world.tick }]);
  expect(events).toEqual(EVENTS.slice(origin.eventCount));
});

test('a repair makes up a lost birth from a checkpoint, and says so', async () => {
  const { path, segments } = copyOf(original);
  flipByte(segments[0], 170);
  const { events, losses } = await repaired(path);
  expect(events).toEqual(EVENTS);
  expect(losses).toMatchObject([
    { position: 0, frameCount: 1 },
    { reason: expect.stringMatching(/made up/) },
  ]);
});

test('a repair that can save nothing says so, and writes nothing', async () => {
  const { path, segments } = copyOf(original);
  for (const segment of segments) truncateSync(segment, 130);
  const outPath = newPath();
  const refusal = { code: 'nothing-to-salvage' };
  await expect(repairLog({ path, outPath, codecs: CODECS })).rejects.toMatchObject(refusal);
  await expect(readLog(logAt(outPath))).rejects.toMatchObject({ code: 'log-not-found' });
});

test("a repair shows a codec's own error, and does not call a healthy log lost", async () => {
  const decode = () => {
    throw new Error('Set PET_KEY.');
  };
  const codecs = CODECS.map(({ name, encode }) => ({ name, encode, decode }));
  const repairing = repairLog({ path: copyOf(original).path, outPath: newPath(), codecs });
  const check = expect.stringContaining('Set PET_KEY.');
  await expect(repairing).rejects.toMatchObject({ code: 'codec-failed', check });
});

test('a lost segment from after a reopening is missed by readers and writers', async () => {
  const { path } = copyOf(original);
  const writer = await reopenLog({ ...logAt(path), codecs: CODECS });
  await writer.append(new SampleRun(1, writer.endTick).take(5));
  await writer.close();
  rmSync(segmentsOf(path).at(-1));
  const problem = { code: 'segment-missing' };
  expect(await problemsOf(path)).toMatchObject([problem]);
  await expect(reopenLog({ ...logAt(path), codecs: CODECS })).rejects.toMatchObject(problem);
  const losses = [{ reason: 'A segment is missing.' }];
  expect(await repaired(path)).toMatchObject({ events: EVENTS, losses });
});

test('a repair of a log that is being written saves a prefix of it', async () => {
  const path = newPath();
  const writer = await createLog({ ...logAt(path), codec: jsonCodec, birth: BIRTH });
  await writer.append(EVENTS.slice(1, 20));
  const outPath = newPath();
  await repairLog({ path, outPath, codecs: CODECS });
  await writer.close();
  expect((await readLog(logAt(outPath))).events).toEqual(EVENTS.slice(0, 20));
});

describe.each([
  ['half a block', 10, (file) => truncateSync(file, statSync(file).size - 9)],
  ['zeros', 11, (file) => appendFileSync(file, new Uint8Array(4096))],
  ['stray bytes', 11, (file) => appendFileSync(file, 'x'.repeat(50))],
])('a tail of %s', (_, keptCount, tear) => {
  test('is left by readers and cut by the next writer, each with a notice', async () => {
    const livePath = newPath();
    const live = await createLog({ ...logAt(livePath), codec: jsonCodec, birth: BIRTH });
    for (const event of EVENTS.slice(1, 11)) await live.append([event]);
    const { path, segments } = copyOf(livePath);
    await live.close();
    tear(segments[0]);
    const [before, events] = [snapshot(path), EVENTS.slice(0, keptCount)];
    const place = { segment: basename(segments[0]), offset: expect.any(Number) };
    expect(await readLog(logAt(path))).toMatchObject({
      events,
      notices: [{ code: 'torn-tail', place }],
    });
    expect(await problemsOf(path)).toEqual([]);
    expect(snapshot(path)).toEqual(before);

    const notices = [];
    const onWarning = (notice) => notices.push(notice);
    await (await reopenLog({ ...logAt(path), codecs: CODECS, onWarning })).close();
    expect(notices).toMatchObject([{ code: 'torn-tail-cut', place }]);
    expect(await readLog(logAt(path))).toMatchObject({ events, notices: [] });
  });
});
