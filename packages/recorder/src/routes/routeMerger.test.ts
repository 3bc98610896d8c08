import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import { retryFact, turnEndedFact, turnStartedFact } from '@tidepet/plugin-api';
import { callsProjection, openWaits, project } from '@tidepet/projections';
import { eventsOf, summarise, VirtualClock } from '@tidepet/runtime';
import { lastValueFrom } from 'rxjs';
import { openLiveRecorder } from '../openRecorder.js';

const T0 = Date.UTC(2026, 0, 5);
const call = (id, command = 'ls') => ({ id, channel: 'code', toolName: 'sh', details: command });
const THINKING = { channel: 'reasoning' };
const WAIT = { channel: 'human', isWaiting: true };

/** Each route is a source whose records are functions of its sink. */
async function start(plugins = []) {
  const clock = new VirtualClock({ epochMs: T0 });
  const log = { store: createMemoryStore(), name: 'run' };
  const recorder = await openLiveRecorder({
    ...log,
    codec: jsonCodec,
    format: 'x',
    clock,
    plugins,
  });
  const sourceOf = (route) => ({
    name: `agent-${route}`,
    route,
    createReader: (sink) => ({ read: (report) => (report(sink), true) }),
  });
  const senderOf = (source) => (report) => recorder.record(source, report);
  const readFile = recorder.openFile(sourceOf('session'), 'file');
  return {
    clock,
    recorder,
    hooks: senderOf(sourceOf('hooks')),
    otlp: senderOf(sourceOf('otlp')),
    session: (report, age = 'new') => readFile(report, age),
    async waits() {
      await recorder.flush();
      const reader = await openLog({ ...log, codecs: [jsonCodec] });
      return openWaits(await lastValueFrom(project(reader, callsProjection)));
    },
    async close() {
      await recorder.close();
      return summarise(eventsOf(await openLog({ ...log, codecs: [jsonCodec] })));
    },
  };
}

test('a route that knows better corrects an outcome, and one that knows less does not', async () => {
  const { hooks, session, close } = await start();
  hooks((sink) => sink.whole(call('a'), { outcome: 'unknown' }));
  hooks((sink) => sink.whole(call('b'), { outcome: 'failed' }));
  session((sink) => sink.whole(call('a'), { outcome: 'failed' }));
  session((sink) => sink.whole(call('b'), { outcome: 'declined' }));
  session((sink) => sink.whole(call('c'), { outcome: 'ok' }));
  hooks((sink) => sink.whole(call('c'), { outcome: 'declined' }));
  const summary = await close();
  expect(summary).toMatchObject({
    toolCalls: 3,
    failedToolCalls: 1,
    declinedToolCalls: 1,
    errors: 1,
  });
  expect(summary.failures).toHaveLength(1);
});

test('calls with no id are paired one to one, and a repeat stays a second call', async () => {
  const { hooks, session, close } = await start();
  hooks((sink) => sink.whole(call(undefined), { outcome: 'unknown' }));
  for (const id of ['a', 'b', 'c']) session((sink) => sink.whole(call(id), { outcome: 'failed' }));
  hooks((sink) => sink.whole(call(undefined), { outcome: 'unknown' }));
  expect(await close()).toMatchObject({ toolCalls: 3, failedToolCalls: 3 });
});

test('a loop is seen whichever route tells of each repeat first, in its own words', async () => {
  const { hooks, session, close } = await start();
  for (const id of ['a', 'b', 'c', 'd']) {
    const tellings = [
      () => hooks((sink) => sink.whole(call(undefined, "sh -c 'ls'"), { outcome: 'failed' })),
      () => session((sink) => sink.whole(call(id, 'ls'), { outcome: 'failed' })),
    ];
    for (const tell of id === 'c' ? tellings.reverse() : tellings) tell();
  }
  expect(await close()).toMatchObject({ toolCalls: 4, loopCount: 1 });
});

test('a route that hides arguments does not make different calls into a loop', async () => {
  const { otlp, session, close } = await start();
  const commands = ['one', 'two', 'three', 'four'];
  for (const id of commands) {
    const hidden = { ...call(id), details: undefined, isContinuation: true };
    otlp((sink) => sink.whole(hidden, { outcome: 'ok' }));
    session((sink) => sink.whole(call(id, id), { outcome: 'ok' }));
  }
  for (const id of commands)
    session((sink) => sink.whole(call(`${id} again`, id), { outcome: 'ok' }));
  expect(await close()).toMatchObject({ toolCalls: 8, loopCount: 0 });
});

test('an instant of thinking counts once', async () => {
  const { clock, hooks, session, otlp, close } = await start();
  let id;
  hooks((sink) => (id = sink.start(THINKING)));
  await clock.advance(4000);
  const times = { outcome: 'ok', startMs: T0 + 100, endMs: T0 + 3900 };
  session((sink) => sink.whole(THINKING, times));
  hooks((sink) => sink.end(id, 'ok'));
  await clock.advance(5000);
  otlp((sink) => sink.whole(THINKING, times));
  otlp((sink) => sink.whole(THINKING, { outcome: 'ok', startMs: T0 + 6000, endMs: T0 + 7000 }));
  expect((await close()).activeMs.reasoning).toBe(5000);
});

test.each([
  ['an approval', (sink) => sink.resume('a'), 2000],
  ['a refusal', (sink) => sink.end('a', 'declined'), 0],
])('a wait ends once another route shows %s', async (_, answer, ranMs) => {
  const { clock, hooks, session, waits, close } = await start();
  session((sink) => sink.start(call('a')));
  hooks((sink) => [sink.start(call('a')), sink.pause('a'), sink.start(WAIT)]);
  await clock.advance(3000);
  expect(await waits()).toMatchObject([{ startMs: 0 }]);
  session(answer);
  expect(await waits()).toEqual([]);
  await clock.advance(2000);
  hooks((sink) => sink.end('a', 'ok'));
  expect(await close()).toMatchObject({ waitingMs: 3000, activeMs: { code: ranMs } });
});

test('history counts, no reaction is told of it, and later turns and retries count once', async () => {
  const heard = [];
  const react = (run) => run.events$.subscribe(({ type, kind }) => heard.push(kind ?? type));
  const { clock, hooks, session, otlp, close } = await start([{ name: 'p', apiVersion: 1, react }]);
  const turn = (atMs) => (sink) => {
    sink.record(turnStartedFact, {}, { atMs });
    sink.record(retryFact, {}, { atMs });
    sink.record(turnEndedFact, { outcome: 'succeeded' }, { atMs });
  };
  session(turn(T0 - 60_000), 'history');
  session((sink) => sink.whole(call('a'), { outcome: 'failed', endMs: T0 - 60_000 }), 'history');
  session((sink) => sink.whole(call('b'), { outcome: 'failed' }), 'skipped');
  await clock.advance(1000);
  expect(heard).toEqual([]);
  for (const route of [hooks, session, otlp]) route(turn(T0 + 1000));
  expect(await close()).toMatchObject({ toolCalls: 1, errors: 1, turns: 2, retries: 2 });
  expect(heard).toContain(turnEndedFact.kind);
});

test('history that is read in pieces keeps its lengths, and what it left open has none', async () => {
  const { clock, recorder, session, close } = await start();
  const dayAgoMs = T0 - 86_400_000;
  session((sink) => [sink.start(call('a'), dayAgoMs), sink.start(call('b'), dayAgoMs)], 'history');
  await clock.advance(500);
  session((sink) => sink.end('a', 'ok', dayAgoMs + 2000), 'history');
  await clock.advance(2000);
  expect(recorder.openSpanCount).toBe(0);
  expect(await close()).toMatchObject({ toolCalls: 2, activeMs: { code: 2000 } });
});
