import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore } from '@tidepet/log';
import { defineFact, openRecorder } from '@tidepet/runtime';
import { eventually, temporaryDirectory } from '@tidepet/test-support';
import { companionsIn } from './companionsIn.js';

const meal = defineFact('test.meal', { food: 'hash' });
const meals = {
  name: 'meals',
  initial: () => [],
  evolve: (seen, event) => (meal.is(event) ? [...seen, event] : seen),
};

/** Each has a store object of its own, as another process would. */
async function startRun(directory) {
  const seen = { states: [], warnings: [] };
  function react(run) {
    seen.run = run;
    seen.companion = run.companion('pet');
    seen.companion.projection(meals).subscribe((state) => seen.states.push(state));
  }
  const recorder = await openRecorder({
    ...{ store: createMemoryStore(), name: 'run', codec: jsonCodec, format: 'test' },
    companions: companionsIn(directory),
    plugins: [{ name: 'feeder', apiVersion: 1, react }],
    onWarning: ({ code }) => seen.warnings.push(code),
  });
  return { ...seen, close: () => recorder.close() };
}

test("runs see each other's facts, at wall-clock times and with equal hashes", async () => {
  const directory = temporaryDirectory();
  const [one, other] = [await startRun(directory), await startRun(directory)];
  const beforeMs = Date.now();
  await Promise.all([one, other].map(({ companion }) => companion.record(meal, { food: 'krill' })));
  await eventually(() => [one, other].every(({ states }) => states.at(-1)?.length === 2));
  const [first, second] = one.states.at(-1);
  expect(first.atMs).toBeGreaterThanOrEqual(beforeMs);
  expect([first.data.food, second.data]).toEqual([expect.stringMatching(/^[\da-f]+$/), first.data]);

  // The end of a run waits for what was not awaited.
  void one.companion.record(meal, { food: 'squid' });
  await Promise.all([one.close(), other.close()]);
  const later = await startRun(directory);
  await later.close();
  expect(later.states.map((state) => state.length)).toEqual([3]);
  expect(readdirSync(join(directory, 'companions/pet.companion'))).toHaveLength(2);
});

test('a companion that is deleted begins again', async () => {
  const directory = temporaryDirectory();
  const { companion, states, close } = await startRun(directory);
  await Promise.all(['a', 'b'].map((food) => companion.record(meal, { food })));
  rmSync(join(directory, 'companions'), { recursive: true });
  await companion.record(meal, { food: 'c' });
  await close();
  expect(states.at(-1)).toHaveLength(1);
});

test('a fact that cannot be stored is never acknowledged, and the run goes on', async () => {
  const directory = temporaryDirectory();
  writeFileSync(join(directory, 'companions'), '');
  const { run, companion, warnings, close } = await startRun(directory);
  await expect(companion.record(meal, { food: 'krill' })).rejects.toThrow();
  await expect(companion.record(meal, { food: 1 })).rejects.toThrow(/cannot be recorded/);
  expect(() => run.companion('../pets')).toThrow(/name/);
  await close();
  expect(warnings).toEqual(['companion-unwritten', 'output-detached']);
});
