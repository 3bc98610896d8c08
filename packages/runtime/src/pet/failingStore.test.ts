import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore } from '@tidepet/log';
import { createPet } from './createPet.js';

const CALL = { channel: 'code', toolName: 'Bash' };

/** A pet whose store keeps each append, and loses its answer while `faults.count` is above 0. */
async function start(options = {}) {
  const [memory, faults, warnings] = [createMemoryStore(), { count: 0 }, []];
  const wrap = (writer) => ({
    header: writer.header,
    nextPosition: writer.nextPosition,
    async append(frames, position) {
      await writer.append(frames, position);
      if (faults.count-- > 0) throw new Error('The connection was lost.');
    },
    close: () => writer.close(),
  });
  const store = {
    ...memory,
    create: async (name, header) => wrap(await memory.create(name, header)),
    openWriter: async (name) => wrap(await memory.openWriter(name)),
  };
  const pet = await createPet({ store, codec: protobufCodec, ...options });
  pet.warnings$.subscribe(({ code }) => warnings.push(code));
  return { pet, faults, warnings };
}

test('a pet records each call once through appends that are rejected', async () => {
  const { pet, faults, warnings } = await start();
  for (let call = 0; call < 3; call++) {
    faults.count = 1;
    await pet.startWork(CALL).end('ok');
  }
  expect((await pet.summary()).toolCalls).toBe(3);
  expect(warnings).toContain('store-retrying');
  await pet.close();
});

test("a store that has failed for good throws nothing into the start of an agent's work", async () => {
  const { pet, faults } = await start({ retryMs: 0 });
  faults.count = 1;
  for (let call = 0; call < 2; call++) {
    const work = pet.startWork(CALL);
    await expect(work.end('ok')).rejects.toMatchObject({ code: 'recording-failed' });
  }
  await expect(pet.close()).rejects.toThrow();
});
