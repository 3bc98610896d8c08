import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore } from '@tidepet/log';
import { createPet, VirtualClock } from '@tidepet/runtime';
import { companionPlugin } from './index.js';

const HOUR_MS = 3_600_000;
const MORNING_MS = new Date(2027, 2, 1, 9).getTime();

/** It reports each call as a reader of an agent's output does. */
const source = {
  name: 'steps',
  builtInTools: ['Bash'],
  recognises: () => true,
  createReader: (sink) => ({
    read({ id, step }) {
      const activities = [step === 'edit' ? 'edit' : 'test'];
      const verdicts = step === 'pass' ? { test: 'passed' } : undefined;
      if (step === 'correct') sink.revise(id, { activities, verdicts: { test: 'failed' } });
      else {
        sink.start({ id, channel: 'code', toolName: 'Bash', activities, verdicts });
        sink.end(id, step === 'fail' ? 'failed' : 'ok');
      }
      return true;
    },
  }),
};

async function runAt(store, hours) {
  const clock = new VirtualClock({ epochMs: MORNING_MS + hours * HOUR_MS });
  const [name, plugins] = [`run-${hours}`, [companionPlugin()]];
  const pet = await createPet({ store, codec: jsonCodec, name, clock, plugins, sources: [source] });
  return {
    pet,
    async play(...steps) {
      for (const [index, step] of steps.entries()) {
        await pet.ingest({ id: `call-${index}`, step });
        await clock.advance(100);
      }
    },
    /** Its level, meals, streak and mood. */
    async end() {
      await pet.close();
      return (await pet.summary()).views[0].rows[0];
    },
  };
}

async function afterRun(store, hours, ...steps) {
  const run = await runAt(store, hours);
  await run.play(...steps);
  return run.end();
}

test('a pass feeds it only after a failure or an edit', async () => {
  const steps = ['fail', 'edit', 'pass', 'pass', 'pass', 'edit', 'pass', 'edit'];
  expect(await afterRun(createMemoryStore(), 0, ...steps)).toEqual([2, 2, 1, 'happy']);
});

test('it levels up across runs, gets hungry between them, and keeps a streak', async () => {
  const store = createMemoryStore();
  expect(await afterRun(store, 0, 'fail')).toEqual([1, 0, 0, 'hungry']);
  expect(await afterRun(store, 1, 'pass')).toEqual([2, 1, 1, 'happy']);
  expect(await afterRun(store, 2)).toEqual([2, 1, 1, 'content']);
  expect(await afterRun(store, 12)).toEqual([2, 1, 1, 'hungry']);
  expect(await afterRun(store, 24, 'pass', 'edit', 'pass')).toEqual([2, 3, 2, 'happy']);
  expect(await afterRun(store, 48, 'pass')).toEqual([3, 4, 3, 'happy']);
  expect(await afterRun(store, 96)).toEqual([3, 4, 0, 'hungry']);
  expect(await afterRun(store, 97, 'pass')).toEqual([3, 5, 1, 'happy']);
});

test('a pass that is corrected to a failure is taken back', async () => {
  const run = await runAt(createMemoryStore(), 0);
  await run.play('pass');
  await run.pet.ingest({ id: 'call-0', step: 'correct' });
  expect((await run.end()).slice(0, 2)).toEqual([1, 0]);
});
