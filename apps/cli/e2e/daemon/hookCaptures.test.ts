import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf, leakedCanaries, summaryCounts } from '@tidepet/test-support/captures';
import { Machine } from '@tidepet/test-support/daemon';

/** Codex's hooks give no exit code, and no sign of a rule's denial. */
function shownBy(agent, { scenario, truth: { all } }) {
  if (agent !== 'codex') return all;
  return { ...all, failed: 0, declined: scenario === 'tui' ? all.declined : 0 };
}

describeNeeding(['../shared'], "real agents' hooks", () => {
  test('make one pet for each run, with its true counts', async () => {
    const machine = new Machine();
    const daemon = await machine.startDaemon();
    const expected = {};
    for (const agent of ['claude', 'codex', 'gemini']) {
      for (const capture of capturesOf(agent)) {
        const [path] = capture.paths(/^hooks\.jsonl$/);
        for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
          expect((await daemon.post('/v1/hooks', JSON.parse(line))).status).toBe(200);
        }
        const added = (await daemon.pets()).filter(({ name }) => !(name in expected));
        expect([path, added.length]).toEqual([path, 1]);
        expected[added[0].name] = {
          format: `${agent}-hooks`,
          ...summaryCounts(shownBy(agent, capture)),
          agents: 1 + capture.truth.subagents,
        };
      }
    }
    await daemon.end();
    const { pets } = await machine.json('info', machine.directory);
    expect(Object.fromEntries(pets.map((pet) => [pet.name, pet]))).toMatchObject(expected);
    expect(leakedCanaries(capturesOf('claude')[0], machine.storedText())).toEqual([]);
  });
});
