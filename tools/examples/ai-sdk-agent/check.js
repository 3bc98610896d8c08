import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMemoryStore, createPet, jsonCodec, VirtualClock } from 'tidepet';
import { runAgent } from './agent.js';
import { createScript } from './script.js';

/** The person takes four seconds to answer. @param {boolean} isApproved */
async function summaryOf(isApproved) {
  const clock = new VirtualClock();
  const pet = await createPet({ store: createMemoryStore(), codec: jsonCodec, clock });
  const script = createScript((delayMs) => clock.advance(delayMs));
  const askPerson = () => clock.advance(4000).then(() => isApproved);
  await runAgent({ ...script, pet, askPerson, prompt: 'Ship it.' });
  await pet.close();
  return pet.summary();
}

test("the pet has the script's calls, tokens, turn, wait and outcome", async () => {
  const { toolCalls, failedToolCalls, turns, outcome, usage, wallMs } = await summaryOf(true);
  assert.deepEqual([toolCalls, failedToolCalls, turns, outcome], [3, 1, 1, 'succeeded']);
  const tokens = [usage?.inputTokens, usage?.cacheReadTokens, usage?.outputTokens];
  assert.deepEqual(tokens, [1600, 2400, 200]);
  assert.deepEqual([wallMs?.model, wallMs?.tools, wallMs?.waiting], [2400, 3000, 4000]);
});

test('a call that the person declines takes no time, and is no failure', async () => {
  const { toolCalls, failedToolCalls, wallMs } = await summaryOf(false);
  assert.deepEqual([toolCalls, failedToolCalls, wallMs?.tools], [3, 1, 2000]);
});
