import { expect, test } from '@jest/globals';
import {
  ClaudeSession,
  describeNeeding,
  readSharedJson,
  runTidepet,
  sharedPath,
  temporaryDirectory,
} from '@tidepet/test-support';

const DAY_MS = 86_400_000;

describeNeeding(['../shared'], 'the labelled cases of totals', () => {
  const cases = Object.values(readSharedJson('cases/totals/expected.json'));
  for (const { args, env, expect: expected } of cases) {
    const input = args[1].startsWith('--') ? Object.values(env)[0] : args[1];
    test(`${args[0]} ${input}`, async () => {
      const cwd = sharedPath('cases/totals');
      const { stdout } = await runTidepet(args, {
        cwd,
        env: { HOME: temporaryDirectory(), ...env },
      });
      const found = Object.keys(expected).map((path) => {
        const value = path.split('.').reduce((inner, key) => inner?.[key], JSON.parse(stdout));
        return [path, value];
      });
      expect(Object.fromEntries(found)).toEqual(expected);
    });
  }
});

test('today and yesterday begin at local midnight, in runs and in compare', async () => {
  // In this zone it is about noon, so that no midnight passes during the test.
  const hoursEast = 12 - new Date().getUTCHours();
  const env = {
    HOME: temporaryDirectory(),
    TZ: `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`,
  };
  const session = new ClaudeSession(env.HOME, 'resumed');
  const daysAgo = [2, 2, 2, 2, 1.4, 0.6, 0.4];
  session.append(
    ...daysAgo.map((days, n) => session.call(`c${n}`, false, Date.now() - days * DAY_MS)),
  );
  const json = async (line) =>
    JSON.parse((await runTidepet(`${line} --json`.split(' '), { env })).stdout);
  expect(await json('runs --since today')).toMatchObject({
    runs: [{ toolCalls: 1, usage: { totalTokens: 10 } }],
    totals: { toolCalls: 1, usage: { totalTokens: 10 } },
  });
  expect(await json('compare --since yesterday --split today')).toMatchObject({
    a: { toolCalls: 2 },
    b: { toolCalls: 1 },
  });
});
