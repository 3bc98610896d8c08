import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore } from '@tidepet/log';
import { exitFact, limitFact, turnEndedFact, turnStartedFact } from '@tidepet/plugin-api';
import { createPet, VirtualClock } from '@tidepet/runtime';
import { alertsPlugin } from './alertsPlugin.js';

const WAIT = { channel: 'human', isWaiting: true } as const;

async function start(store = createMemoryStore(), clock = new VirtualClock({ epochMs: 1e12 })) {
  const messages: string[] = [];
  const onAlert = ({ kind, message }) => messages.push(`${kind}: ${message}`);
  const plugins = [alertsPlugin({ onAlert, clock, longTaskMs: 2000 })];
  const pet = await createPet({ store, codec: protobufCodec, clock, plugins });
  async function turn(durationMs, outcome) {
    await pet.record(turnStartedFact, {});
    await clock.advance(durationMs);
    await pet.record(turnEndedFact, { outcome });
  }
  return { pet, store, clock, messages, turn };
}

test('each wait raises one alert, and one that is answered at once raises none', async () => {
  const { pet, clock, messages } = await start();
  for (const waitMs of [2000, 100, 1000]) {
    const wait = pet.startWork(WAIT);
    await clock.advance(waitMs / 2);
    await pet.startWork({ channel: 'code', agentId: 'other' }).end('ok');
    await clock.advance(waitMs / 2);
    await wait.end('ok');
    await clock.advance(500);
  }
  await pet.close();
  expect(messages).toEqual(['needs-you: Needs you', 'needs-you: Needs you']);
});

test.each([
  [2500, 'succeeded', ['your-turn: Your turn, after 2.5 s']],
  [1000, 'succeeded', []],
  [2500, 'interrupted', []],
  [100, 'failed', ['failed: Failed']],
])('a turn of %d ms that %s, and is told of again', async (durationMs, outcome, expected) => {
  const { pet, clock, messages, turn } = await start();
  await turn(durationMs, outcome);
  for (const repeat of [outcome, 'unknown']) {
    await clock.advance(500);
    await pet.record(turnEndedFact, { outcome: repeat });
  }
  await pet.close();
  expect(messages).toEqual(expected);
});

test.each([
  ['with its last word', ({ turn }) => turn(100, 'failed')],
  ['without a word', ({ pet }) => pet.record(turnStartedFact, {})],
])('an agent that fails %s and exits at once raises one alert', async (_title, work) => {
  const run = await start();
  await work(run);
  await run.pet.record(exitFact, { code: 1, isSignal: false });
  await run.pet.close();
  expect(run.messages).toEqual(['failed: Failed']);
});

test('a recorder that starts again does not repeat an alert', async () => {
  const first = await start();
  await first.turn(100, 'failed');
  await first.pet.close();
  await first.clock.advance(500);
  const second = await start(first.store, first.clock);
  await second.clock.advance(1000);
  await second.pet.close();
  expect([first.messages, second.messages]).toEqual([['failed: Failed'], []]);
});

test('a failure that is read long after it happened is history', async () => {
  const { pet, clock, messages } = await start();
  await clock.advance(12_000);
  await pet.record(turnEndedFact, { outcome: 'failed' }, { atMs: clock.epochMs() - 11_000 });
  await clock.advance(1000);
  await pet.close();
  expect(messages).toEqual([]);
});

test('a limit that is passed raises an alert', async () => {
  const { pet, clock, messages } = await start();
  await clock.advance(100);
  await pet.record(limitFact, { reason: 'max-cost', limit: 1, figure: 2 });
  await pet.close();
  expect(messages).toEqual(['limit: Over a limit. It cost $2.00, and --max-cost is $1.00.']);
});
