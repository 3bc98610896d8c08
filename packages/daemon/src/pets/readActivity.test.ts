import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore } from '@tidepet/log';
import { turnEndedFact, turnStartedFact } from '@tidepet/plugin-api';
import { statusOf } from '@tidepet/projections';
import { openRecorder } from '@tidepet/recorder';
import { VirtualClock } from '@tidepet/runtime';
import { readActivity } from './readActivity.js';

const BORN_MS = 1_700_000_000_000;
const HOUR_MS = 3_600_000;

async function start() {
  const [clock, store] = [new VirtualClock({ epochMs: BORN_MS }), createMemoryStore()];
  const open = () =>
    openRecorder({
      store,
      name: 'pet',
      codec: jsonCodec,
      clock,
      format: 'test',
      resumeCodecs: [jsonCodec],
    });
  const pet = {
    clock,
    recorder: await open(),
    async restart() {
      await pet.recorder.close();
      await clock.advance(1000);
      pet.recorder = await open();
    },
    async status(presence = {}) {
      await pet.recorder.flush();
      const { fold } = await readActivity({ store, name: 'pet', codecs: [jsonCodec] });
      const { openSpanCount, waitingSinceMs } = pet.recorder;
      const now = { isWorking: openSpanCount > 0, waitingSinceMs, nowEpochMs: clock.epochMs() };
      const status = statusOf('pet', fold.state, { ...now, canTouch: true, ...presence });
      return [status.phase, status.caption, status.phaseSinceEpochMs - BORN_MS, status.errors];
    },
  };
  return pet;
}

test('the phase and the errors outlast later checkpoints and a restart', async () => {
  const pet = await start();
  await pet.recorder.recordFact(turnStartedFact, {});
  await pet.clock.advance(1000);
  expect(await pet.status()).toEqual(['thinking', 'Thinking', 0, 0]);
  const call = pet.recorder.startWork({ channel: 'code', toolName: 'Bash' });
  await pet.clock.advance(1000);
  expect(await pet.status()).toEqual(['tool', 'Running a command', 1000, 0]);
  await call.end('failed');
  expect(await pet.status()).toEqual(['thinking', 'Thinking', 2000, 1]);
  await pet.clock.advance(1000);
  await pet.recorder.recordFact(turnEndedFact, { outcome: 'succeeded' });
  await pet.clock.advance(3 * HOUR_MS);
  expect(await pet.status()).toEqual(['your-turn', 'Your turn', 3000, 1]);
  await pet.restart();
  expect(await pet.status()).toEqual(['your-turn', 'Your turn', 3000, 1]);
  await pet.recorder.close();
});

test('a failed turn stands against an older turn, a subagent and an end that knows less', async () => {
  const pet = await start();
  await pet.clock.advance(9000);
  await pet.recorder.recordFact(turnEndedFact, { outcome: 'failed' });
  await pet.clock.advance(1000);
  await pet.recorder.recordFact(turnStartedFact, {}, { atMs: BORN_MS + 1000 });
  await pet.recorder.recordFact(turnStartedFact, {}, { agentId: 'helper' });
  await pet.recorder.recordFact(turnEndedFact, { outcome: 'unknown' });
  expect(await pet.status()).toEqual(['failed', 'Failed', 9000, 0]);
  await pet.recorder.close();
});

test('what a log cannot show is unknown: no turns, a dead writer, a long silence', async () => {
  const pet = await start();
  await pet.recorder.startWork({ channel: 'code' }).end('ok');
  expect(await pet.status()).toContain('unknown');
  await pet.recorder.recordFact(turnStartedFact, {});
  const call = pet.recorder.startWork({ channel: 'code' });
  expect(await pet.status({ isWorking: false })).toContain('unknown');
  await call.end('ok');
  expect(await pet.status()).toContain('thinking');
  await pet.clock.advance(HOUR_MS);
  expect(await pet.status()).toContain('unknown');
  await pet.recorder.close();
});
