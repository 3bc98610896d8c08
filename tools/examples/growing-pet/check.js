import assert from 'node:assert/strict';
import { test } from 'node:test';
import { jsonCodec } from 'tidepet/codec-json';
import { createMemoryStore } from 'tidepet/log';
import { createPet, VirtualClock } from 'tidepet/runtime';
import plugin from './plugin.js';

test('it grows, levels up, gets hungry, and shrinks again on a seek back', async () => {
  const clock = new VirtualClock();
  const pet = await createPet({
    store: createMemoryStore(),
    codec: jsonCodec,
    clock,
    plugins: [plugin],
  });
  await clock.advance(2000);
  const young = pet.scene;
  for (const outcome of /** @type {const} */ (['ok', 'failed', 'ok', 'ok'])) {
    await pet.startWork({ channel: 'code', toolName: 'Bash' }).end(outcome);
    await clock.advance(1000);
  }
  const grown = pet.scene.look;
  assert.deepEqual([young.look?.level, grown?.level, grown?.mood], [1, 2, 'happy']);
  assert.ok(grown && young.look && grown.size > young.look.size);

  await clock.advance(20_000);
  assert.equal(pet.scene.look?.mood, 'hungry');
  await pet.seek(young.playback.tick);
  assert.deepEqual(pet.scene.look, young.look);
  await pet.close();
});
