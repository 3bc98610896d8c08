import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import { closedFact, turnEndedFact, turnStartedFact } from '@tidepet/plugin-api';
import { eventsOf, statusOf, summarise } from '@tidepet/projections';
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
    async summary() {
      return summarise(eventsOf(await openLog({ store, name: 'pet', codecs: [jsonCodec] })));
    },
    async status(presence = {}) {
      await pet.recorder.flush();
      const { fold } = await readActivity({ store, name: 'pet', codecs: [jsonCodec] });
      const now = { isWorking: pet.recorder.openSpanCount > 0, nowEpochMs: clock.epochMs() };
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

test('a wait outlasts a touch, a call of a subagent and a close, while its agent lives', async () => {
  const pet = await start();
  await pet.clock.advance(1000);
  pet.recorder.startWork({ channel: 'human', isWaiting: true });
  await pet.clock.advance(5000);
  await pet.recorder.touch('food', 0, 0);
  await pet.recorder.startWork({ channel: 'code', toolName: 'Bash', agentId: 'helper' }).end('ok');
  const waiting = ['needs-you', 'Needs you', 1000, 0];
  expect(await pet.status({ isWorking: false, isAlive: true })).toEqual(waiting);
  expect(await pet.status({ isWorking: false })).toContain('unknown');
  expect(await pet.status({ isWorking: false, isAlive: false })).toContain('ended');
  await pet.recorder.recordFact(closedFact, { reason: 'stop' });
  expect(await pet.status({ isWorking: false, isAlive: true })).toEqual(waiting);
  expect(await pet.status({ isWorking: false })).toContain('ended');
  await pet.recorder.close();
});

test('a log that was closed at "Your turn" has the outcome of that turn', async () => {
  const pet = await start();
  await pet.recorder.recordFact(turnEndedFact, { outcome: 'succeeded' });
  await pet.recorder.recordFact(closedFact, { reason: 'idle' });
  expect(await pet.status({ isAlive: true })).toContain('your-turn');
  expect(await pet.summary()).toMatchObject({ outcome: 'succeeded', isFinished: true });
  await pet.recorder.close();
});
