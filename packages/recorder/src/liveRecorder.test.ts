import { describe, expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import type { LogEvent } from '@tidepet/core';
import { createMemoryStore, openLog, verifyLog, type Store } from '@tidepet/log';
import { evolveCalls, NO_CALLS, openWaits } from '@tidepet/projections';
import fc from 'fast-check';
import {
  MAX_OPEN_SPANS,
  openRecorder,
  summarise,
  VirtualClock,
  WORK_TIMEOUT_MS,
  type Source,
  type WorkSink,
} from '@tidepet/runtime';
import { openLiveRecorder } from './openRecorder.js';

const T0 = 1_700_000_000_000;
const HOUR_MS = 3_600_000;
type Report = (sink: WorkSink) => unknown;

/** Each record is a function that reports to the sink. */
const source: Source = {
  name: 'test',
  recognises: () => true,
  createReader: (sink) => ({ read: (report) => (report as Report)(sink) !== false }),
};
const call = (id: string) => ({ id, channel: 'code', toolName: 'Bash' }) as const;
const wait = { id: 'ask', channel: 'human', isWaiting: true } as const;

async function start(
  store = createMemoryStore(),
  clock = new VirtualClock({ epochMs: T0 }),
  options = {},
) {
  const notices: string[] = [];
  const recorder = await openRecorder({
    store,
    clock,
    name: 'pet',
    codec: protobufCodec,
    format: 'test',
    salt: Uint8Array.of(1),
    resumeCodecs: [protobufCodec],
    onWarning: (notice) => notices.push(notice.code),
    ...options,
  });
  const send = (report: Report) => recorder.record(source, report);
  return { store, clock, recorder, send, notices };
}

async function readBack(store: Store) {
  const reader = await openLog({ store, name: 'pet', codecs: [protobufCodec] });
  const events: LogEvent[] = [];
  for await (const batch of reader.read()) events.push(...batch.events);
  expect((await verifyLog(reader)).problems).toEqual([]);
  return {
    events,
    summary: await summarise([events]),
    buckets: events.flatMap((event) => (event.type === 'bucket' ? [event.bucket] : [])),
    spans: events.flatMap((event) => (event.type === 'span-ended' ? [event.span] : [])),
  };
}

/** The frames as they stand, in a store that nobody holds: what a SIGKILL leaves. */
async function afterKill(store: Store) {
  const copy = createMemoryStore();
  const reader = await store.openReader('pet');
  const writer = await copy.create('pet', reader.header);
  for await (const frames of reader.read()) await writer.append(frames, writer.nextPosition);
  await writer.close();
  return copy;
}

test('an acknowledgement covers the spans, and does not wait for a bucket', async () => {
  const { store, recorder, send } = await start();
  send((sink) => sink.start(call('a')));
  await recorder.flush();
  expect((await readBack(store)).events.map((event) => event.type)).toEqual([
    'birth',
    'span-started',
  ]);
});

test('silence writes no buckets, and an idle hour writes one checkpoint', async () => {
  const { store, clock } = await start();
  await clock.advance(3 * HOUR_MS);
  const types = (await readBack(store)).events.map((event) => event.type);
  expect(types).toEqual(['birth', 'checkpoint', 'checkpoint', 'checkpoint']);
});

test('a call past its timeout is no longer shown, and its late result gives its whole length', async () => {
  const { store, clock, recorder, send } = await start();
  send((sink) => sink.start(call('a')));
  await clock.advance(WORK_TIMEOUT_MS + 60_000);
  expect(recorder.openSpanCount).toBe(0);
  send((sink) => sink.end('a', 'failed'));
  send((sink) => sink.end('a', 'failed'));
  await recorder.close();
  const { summary } = await readBack(store);
  expect(summary).toMatchObject({
    toolCalls: 1,
    errors: 1,
    activeMs: { code: WORK_TIMEOUT_MS + 60_000 },
  });
  expect(clock.pendingTimers).toBe(0);
});

test('a call that was ended with no length takes the times of its late result', async () => {
  const { store, clock, recorder, send } = await start();
  send((sink) => sink.whole(call('a'), { outcome: 'unknown' }));
  await clock.advance(5000);
  send((sink) => sink.end('a', 'ok', T0 + 4000, T0 + 1000));
  await recorder.close();
  expect((await readBack(store)).summary).toMatchObject({ toolCalls: 1, activeMs: { code: 3000 } });
});

test('a late span counts at its true time, and shows on arrival', async () => {
  const { store, clock, recorder, send } = await start();
  await clock.advance(20_000);
  send((sink) => sink.whole(call('a'), { outcome: 'ok', startMs: T0 + 1000, endMs: T0 + 4000 }));
  await recorder.close();
  const { spans, buckets } = await readBack(store);
  expect(spans).toMatchObject([{ startMs: 1000, endMs: 4000 }]);
  expect(buckets.map((bucket) => bucket.simTimeMs)).toEqual([20_400]);
});

test('a span from a clock that runs ahead keeps its length', async () => {
  const { store, recorder, send } = await start();
  send((sink) => sink.whole(call('a'), { outcome: 'ok', startMs: T0 + 9000, endMs: T0 + 9500 }));
  await recorder.close();
  expect((await readBack(store)).spans).toMatchObject([{ startMs: -500, endMs: 0 }]);
});

describe('times from long ago', () => {
  const OLD_MS = T0 - 1000 * HOUR_MS;

  async function summaryOf(...reports: Report[]) {
    const { store, clock, recorder, send } = await start();
    for (const report of reports) {
      send(report);
      await clock.advance(1000);
    }
    await recorder.close();
    return (await readBack(store)).summary;
  }

  test('last as long as their work, and not until they arrive', async () => {
    const times = { startMs: OLD_MS, endMs: OLD_MS + 70 };
    const summary = await summaryOf((sink) => sink.whole(call('a'), { outcome: 'ok', ...times }));
    expect(summary).toMatchObject({ durationMs: 70, silences: [] });
  });

  test('give way to arrival after an untimed record', async () => {
    const summary = await summaryOf(
      (sink) => sink.start(call('a')),
      (sink) => [sink.end('a', 'ok', OLD_MS), sink.start(call('b'), OLD_MS)],
      (sink) => sink.end('b', 'ok'),
    );
    expect(summary).toMatchObject({ durationMs: 2000, activeMs: { code: 2000 } });
  });

  test('are not stretched by an untimed record that follows', async () => {
    const summary = await summaryOf(
      (sink) => [sink.start(call('a'), OLD_MS), sink.start(call('b'), OLD_MS + 50)],
      (sink) => sink.endOpen(),
    );
    expect(summary).toMatchObject({ durationMs: 50, activeMs: { code: 50 } });
  });
});

describe('clock jumps', () => {
  test('a sleep is a gap: work stops, and a wait for a person goes on', async () => {
    const { store, clock, recorder, send } = await start();
    send((sink) => [sink.start(call('a')), sink.start(wait)]);
    await clock.advance(2000);
    clock.jumpEpoch(2 * HOUR_MS);
    await clock.advance(2000);
    await recorder.flush();
    const calls = (await readBack(store)).events.reduce(evolveCalls, NO_CALLS);
    expect(openWaits(calls)).toMatchObject([{ startMs: 0 }]);
    await recorder.close();
    const { buckets, summary } = await readBack(store);
    expect(buckets.length).toBeLessThan(13);
    expect(buckets.at(-1)).toMatchObject({ waiting: true });
    expect(summary.activeMs.code).toBe(2000);
  });

  test('setting the clock back does not move the log back', async () => {
    const { store, clock, recorder, send } = await start();
    send((sink) => sink.start(call('a')));
    clock.jumpEpoch(-HOUR_MS);
    await clock.advance(1000);
    send((sink) => sink.end('a', 'ok', clock.epochMs()));
    await recorder.close();
    expect((await readBack(store)).spans).toMatchObject([{ startMs: 0, endMs: 1000 }]);
  });
});

test('after a kill, open work is closed and not shown, and a resend counts once', async () => {
  const first = await start();
  const report: Report = (sink) => [
    sink.whole(call('done'), { outcome: 'failed' }),
    sink.start(call('open')),
  ];
  first.send(report);
  await first.clock.advance(2000);
  const before = await readBack(first.store);

  const second = await start(
    await afterKill(first.store),
    new VirtualClock({ epochMs: T0 + 60_000 }),
  );
  second.send(report);
  await second.clock.advance(2000);
  await second.recorder.close();
  const after = await readBack(second.store);
  expect(after.buckets).toEqual(before.buckets);
  expect(after.spans.map((span) => span.outcome)).toEqual(['failed', 'unknown']);
});

test('after hours with no recorder, a call goes on, and thinking ended when last seen', async () => {
  const options = { name: 'pet', codec: protobufCodec, format: 'test', salt: Uint8Array.of(1) };
  const durable = { ...options, resumeCodecs: [protobufCodec], isDurable: true };
  const clock = new VirtualClock({ epochMs: T0 });
  const log = { ...durable, store: createMemoryStore(), clock };
  const first = await openLiveRecorder(log);
  first.record(source, (sink) => [sink.start(call('a')), sink.start({ channel: 'reasoning' })]);
  await clock.advance(2000);
  await first.suspend({ reason: 'stop', mayBeOver: false });
  await clock.advance(2 * HOUR_MS);
  const second = await openLiveRecorder(log);
  second.record(source, (sink) => sink.end('a', 'ok'));
  await second.close();
  const { activeMs } = (await readBack(log.store)).summary;
  expect(activeMs.code).toBe(2 * HOUR_MS + 2000);
  expect(activeMs.reasoning).toBeLessThan(4000);
});

test('a call whose run ended unseen ends when its log was closed, and not with its bucket', async () => {
  const options = { name: 'pet', codec: protobufCodec, format: 'test', salt: Uint8Array.of(1) };
  const durable = { ...options, resumeCodecs: [protobufCodec], isDurable: true };
  const clock = new VirtualClock({ epochMs: T0 });
  const log = { ...durable, store: createMemoryStore(), clock };
  const first = await openLiveRecorder(log);
  first.record(source, (sink) => sink.start(call('a')));
  await clock.advance(2100);
  await first.suspend({ reason: 'stop', mayBeOver: false });
  await clock.advance(60_000);
  await (await openLiveRecorder(log)).close(true);
  expect((await readBack(log.store)).summary.durationMs).toBe(2100);
});

test('past the limit of open spans, the oldest ends', async () => {
  const { recorder, send } = await start();
  for (let index = 0; index < MAX_OPEN_SPANS + 5; index++)
    send((sink) => sink.start(call(`c${index}`)));
  expect(recorder.openSpanCount).toBe(MAX_OPEN_SPANS);
  await recorder.close();
});

test('a failed write is told once, acknowledges nothing and stops the recorder', async () => {
  const memory = createMemoryStore();
  const create: Store['create'] = async (name, header) => {
    const writer = await memory.create(name, header);
    const append = (frames: never, position: number) =>
      position === 0 ? writer.append(frames, position) : Promise.reject(new Error('no space'));
    return { header, nextPosition: 1, append, close: () => writer.close() };
  };
  const { recorder, send, notices, clock } = await start({ ...memory, create }, undefined, {
    retryMs: 0,
  });
  send((sink) => sink.start(call('a')));
  await expect(recorder.flush()).rejects.toMatchObject({ code: 'recording-failed' });
  expect(() => send((sink) => sink.start(call('b')))).toThrow('could not be written');
  await clock.advance(5000);
  await expect(recorder.close()).rejects.toThrow();
  expect(notices).toEqual(['recording-failed']);
});

test('any mix of work, touches, jumps and restarts leaves a log that verifies', async () => {
  const kinds = ['start', 'end', 'touch', 'pause', 'jump', 'back', 'kill', 'reopen'] as const;
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(5), fc.nat(3000)), {
    maxLength: 30,
    size: 'max',
  });
  const property = fc.asyncProperty(steps, async (script) => {
    let pet = await start();
    const startedIds = new Set<number>();
    for (const [kind, id, amountMs] of script) {
      if (kind === 'start') startedIds.add(id);
      if (kind === 'start') pet.send((sink) => sink.start(call(`c${id}`)));
      if (kind === 'end') pet.send((sink) => sink.end(`c${id}`, 'ok'));
      if (kind === 'touch') await pet.recorder.touch('food', 0, 0);
      if (kind === 'pause') await pet.clock.advance(amountMs);
      if (kind === 'jump') pet.clock.jumpEpoch(amountMs * 40);
      if (kind === 'back') pet.clock.jumpEpoch(-amountMs * 40);
      if (kind !== 'kill' && kind !== 'reopen') continue;
      await (kind === 'kill' ? pet.recorder.flush() : pet.recorder.close());
      pet = await start(
        await afterKill(pet.store),
        new VirtualClock({ epochMs: pet.clock.epochMs() }),
      );
    }
    await pet.recorder.close();
    expect((await readBack(pet.store)).summary.toolCalls).toBe(startedIds.size);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});
