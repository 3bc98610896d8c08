import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore } from '@tidepet/log';
import { createPet, VirtualClock } from '../index.js';

const DEPLOY = { channel: 'code', toolName: 'deploy' };

async function start() {
  const clock = new VirtualClock({ epochMs: 1_700_000_000_000 });
  const options = { store: createMemoryStore(), codec: jsonCodec, builtInTools: ['deploy'] };
  return { pet: await createPet({ ...options, clock }), clock };
}

test('an approval is a wait and no tool time, and each phase shows within 100 ms', async () => {
  const { pet, clock } = await start();
  const phases = [];
  let shown;
  pet.scenes$.subscribe((scene) => (shown = scene.phase));
  async function pass(durationMs) {
    await clock.advance(70);
    phases.push(shown);
    await clock.advance(durationMs - 70);
  }
  const turn = pet.startTurn();
  const reply = pet.startReply();
  await pass(2000);
  await reply.end({ model: 'gpt-4o', inputTokens: 100, outputTokens: 20 });
  await reply.end({ model: 'gpt-4o', inputTokens: 100, outputTokens: 20 });
  const work = pet.startWork(DEPLOY);
  const wait = work.waitForPerson();
  await pass(4000);
  await wait.end('ok');
  await pass(1000);
  await work.end('ok');
  await pass(500);
  await turn.end('succeeded');
  await pass(500);
  await pet.close();

  expect(phases).toEqual(['thinking', 'needs-you', 'tool', 'thinking', 'your-turn']);
  expect(pet.summary()).toMatchObject({
    outcome: 'succeeded',
    turns: 1,
    toolCalls: 1,
    waitingMs: 4000,
    tools: [{ label: 'deploy', totalMs: 1000 }],
    usage: { totalTokens: 120 },
  });
});

test('a refusal ends the work, and the end of a turn ends what was left open', async () => {
  const { pet, clock } = await start();
  const turn = pet.startTurn();
  const work = pet.startWork(DEPLOY);
  const wait = work.waitForPerson();
  await clock.advance(3000);
  await wait.end('declined');
  await work.end('failed');
  pet.startReply();
  await expect(turn.end('fine')).rejects.toMatchObject({ code: 'invalid-fact' });
  await turn.end('failed', 'api-error');
  expect(pet.scene.phase).toBe('failed');
  await pet.close();
  expect(pet.summary()).toMatchObject({
    outcome: 'failed',
    outcomeReason: 'api-error',
    declinedToolCalls: 1,
    failedToolCalls: 0,
    waitingMs: 3000,
  });
});
