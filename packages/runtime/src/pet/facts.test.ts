import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, openLog, verifyLog, writeLog } from '@tidepet/log';
import {
  createPet,
  defineFact,
  eventsOf,
  SpanCollector,
  summarise,
  VirtualClock,
} from '../index.js';

const deployed = defineFact(
  'acme.deployed',
  { seconds: 'number', ok: 'flag', target: 'hash', stage: ['build', 'ship'] },
  { attempt: 'number' },
);
const DATA = { seconds: 4, ok: true, target: 'prod-7', stage: 'ship' } as const;
const CODECS = [jsonCodec, protobufCodec, msgpackCodec];

async function inspect(store, codecs = CODECS) {
  const reader = await openLog({ store, name: 'pet', codecs });
  const events = [];
  for await (const batch of eventsOf(reader)) events.push(...batch);
  const facts = events.filter(({ type }) => type === 'fact');
  return { events, facts, ...(await verifyLog(reader)), summary: await summarise([events]) };
}

async function recordRun(codec, hasFacts) {
  const [store, clock] = [createMemoryStore(), new VirtualClock()];
  const pet = await createPet({ store, codec, clock, salt: new Uint8Array(1) });
  for (let step = 0; step < 3; step++) {
    const call = pet.startWork({ channel: 'code', toolName: 'private-tool', details: step });
    await clock.advance(30_000);
    if (hasFacts) await pet.record(deployed, DATA, { agentId: 'helper' });
    await call.end('ok');
  }
  await pet.close();
  return inspect(store, [codec]);
}

describe.each(CODECS)('under $name', (codec) => {
  test('facts are kept, and change neither the world nor the summary', async () => {
    const [plain, noted] = [await recordRun(codec, false), await recordRun(codec, true)];
    expect(noted.facts.map(({ atMs }) => atMs)).toEqual([30_000, 60_000, 90_000]);
    expect(noted.facts[0].data).toEqual({
      ...DATA,
      target: expect.stringMatching(/^[0-9a-f]{12}$/),
    });
    expect(JSON.stringify(noted.events)).not.toMatch(/prod-7|helper|private-tool/);
    expect(noted).toMatchObject({ problems: [], factCount: 3, eventCount: plain.eventCount });
    expect(noted.checkpointCount).toBeGreaterThan(0);
    expect(noted.summary).toEqual({ ...plain.summary, toolCalls: 3, isFinished: true });
  });
});

test('a copy in another codec has the facts, with no need of their plugin', async () => {
  const { events, facts } = await recordRun(jsonCodec, true);
  const store = createMemoryStore();
  await writeLog({ store, name: 'pet', codec: protobufCodec, events: [events] });
  expect((await inspect(store)).facts).toEqual(facts);
});

test.each([
  ['throws', (events) => (events.some(({ type }) => type === 'fact') ? null.no : events)],
  ['drops them', (events) => events.filter(({ type }) => type !== 'fact')],
])('a codec that %s writes no log, though its logs still open', async (_, prepare) => {
  const codec = { ...jsonCodec, encode: (events) => jsonCodec.encode(prepare(events)) };
  const { events } = await recordRun(jsonCodec, false);
  const log = { store: createMemoryStore(), name: 'pet' };
  const refusal = { code: 'codec-without-facts' };
  await expect(createPet({ ...log, codec })).rejects.toMatchObject(refusal);
  await expect(writeLog({ ...log, codec, events: [events] })).rejects.toMatchObject(refusal);
  expect(await log.store.list()).toEqual([]);

  await writeLog({ ...log, codec: jsonCodec, events: [events] });
  await expect(createPet({ ...log, codec })).rejects.toMatchObject(refusal);
  expect((await inspect(log.store, [codec])).summary.toolCalls).toBe(3);
});

test('text fits no field, and neither an error nor an undeclared field lets it in', async () => {
  const store = createMemoryStore();
  const pet = await createPet({ store, codec: jsonCodec, clock: new VirtualClock() });
  const faults = [{ stage: 'SECRET' }, { seconds: 'SECRET' }, { attempt: NaN }, { ok: undefined }];
  for (const fault of faults) {
    const error = await pet.record(deployed, { ...DATA, ...fault }).catch((thrown) => thrown);
    expect(error.code).toBe('invalid-fact');
    expect(JSON.stringify(error)).not.toContain('SECRET');
  }
  await pet.record(deployed, { ...DATA, prompt: 'SECRET' });
  await pet.close();
  const { facts } = await inspect(store);
  expect(facts).toHaveLength(1);
  expect(JSON.stringify(facts)).not.toContain('SECRET');
});

test.each([
  ['two words', {}],
  ['acme.text', { note: 'string' }],
  ['acme.name', { 'bad name': 'flag' }],
  ['acme.word', { word: ['line\nbreak'] }],
])('the definition %s %j is refused', (kind, fields) => {
  expect(() => defineFact(kind, fields)).toThrow(expect.objectContaining({ code: 'invalid-fact' }));
});

test("a file's facts take their place in time, and leave its summary as it is", async () => {
  const read = async (hasFacts) => {
    const collector = new SpanCollector({ name: 'steps' });
    const { sink } = collector;
    for (const startMs of [1000, 9000]) {
      sink.whole(
        { id: `call ${startMs}`, channel: 'code', agentId: 'helper' },
        { outcome: 'ok', startMs, endMs: startMs + 500 },
      );
      if (hasFacts) sink.record(deployed, DATA);
      if (hasFacts) sink.note('no-exit-codes');
    }
    const events = [...collector.events()];
    return { events, summary: await summarise([events]) };
  };
  const [plain, noted] = [await read(false), await read(true)];
  const order = noted.events.flatMap(
    (event) => event.span?.startMs ?? (deployed.is(event) ? event.atMs : []),
  );
  expect(order).toEqual([0, 500, 8000, 8500]);
  expect(JSON.stringify(noted.events)).not.toContain('prod-7');
  expect(noted.summary).toEqual({
    ...plain.summary,
    notes: [expect.stringMatching(/exit codes/), ...plain.summary.notes],
  });
});
