import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, openLog } from '@tidepet/log';
import { openLiveRecorder } from '@tidepet/recorder';
import { eventsOf, summarise, VirtualClock } from '@tidepet/runtime';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf } from '@tidepet/test-support/captures';
import { withActivities } from '../src/index.js';
import { toolWork } from '../src/kit/index.js';
import { recordEntries, routesOf } from './routes.js';

async function recorded(report, codec = jsonCodec) {
  const log = { store: createMemoryStore(), name: 'run' };
  const clock = new VirtualClock({ epochMs: Date.UTC(2026, 0, 5) });
  const recorder = await openLiveRecorder({ ...log, codec, format: 'x', clock });
  await report(recorder);
  await recorder.close();
  return summarise(eventsOf(await openLog({ ...log, codecs: [codec] })));
}

/** One call as a route tells it, with as much as that route shows. */
function tell(recorder, route, { command, output }) {
  const source = withActivities({
    name: `agent-${route}`,
    route,
    recognises: () => true,
    createReader: (sink) => ({
      read() {
        sink.start(toolWork('call', 'Bash', command));
        if (output) sink.output('call', output);
        sink.end('call', 'ok');
        return true;
      },
    }),
  });
  recorder.record(source, {});
}

const ROUTES = {
  'no command': [{}, { command: 'pytest | tail', output: { text: '1 failed in 0.1s' } }, 'failed'],
  'no output': [
    { command: 'pytest', output: {} },
    { command: 'pytest', output: { text: '3 skipped in 0.1s' } },
    'unknown',
  ],
  'no exit code': [
    { command: 'pytest', output: { text: '', isExitHidden: true } },
    { command: 'pytest', output: {} },
    'passed',
  ],
};

describe.each([jsonCodec, msgpackCodec, protobufCodec])('$name', (codec) => {
  test.each(Object.entries(ROUTES))(
    'a route with %s gives way, first or last',
    async (_, [less, more, last]) => {
      for (const order of [
        [less, more],
        [more, less],
      ]) {
        const summary = await recorded((recorder) => {
          tell(recorder, 'otlp', order[0]);
          tell(recorder, 'hooks', order[1]);
        }, codec);
        expect(summary).toMatchObject({
          activities: { test: { calls: 1 } },
          checks: { test: { runs: 1, last } },
        });
      }
    },
  );

  test('a route that hides its commands gives null', async () => {
    const summary = await recorded((recorder) => tell(recorder, 'otlp', {}), codec);
    expect(summary).toMatchObject({ activities: null, checks: null, edits: null });
  });

  test('startWork states activities, and only our words are kept', async () => {
    const summary = await recorded(async (recorder) => {
      const work = { channel: 'code', toolName: 'step' };
      await recorder.startWork({ ...work, activities: ['test', 'CANARY'] }).end('failed');
      await recorder.startWork({ ...work, activities: ['edit'] }).end('ok');
    }, codec);
    expect(Object.keys(summary.activities)).toEqual(['edit', 'test']);
    expect(summary.checks.test).toEqual({ runs: 1, failures: 1, last: 'failed', editsSince: 1 });
  });
});

describeNeeding(['../shared'], 'real runs', () => {
  test.each(['claude', 'codex', 'gemini', 'copilot', 'qwen'])(
    "%s's routes together do what its session did",
    async (agent) => {
      const routes = routesOf(
        agent,
        capturesOf(agent).find(({ scenario }) => scenario === 'a'),
      );
      async function callsOf(entries) {
        const { activities, edits } = await recordEntries(entries, entries[0].atMs - 1000);
        return {
          edits,
          calls: Object.entries(activities).map(([name, { calls }]) => [name, calls]),
        };
      }
      const alone = await callsOf(routes.session);
      expect(alone.edits).toBe(1);
      expect(
        await callsOf(
          Object.values(routes)
            .flat()
            .sort((a, b) => a.atMs - b.atMs),
        ),
      ).toEqual(alone);
    },
  );
});
