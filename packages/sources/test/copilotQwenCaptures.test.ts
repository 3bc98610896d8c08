import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf, leakedCanaries, summaryCounts } from '@tidepet/test-support/captures';
import { read } from './read.js';
import { readFile } from './readFile.js';
import { recordEntries, routesOf } from './routes.js';

const LACKS_TOKENS = ['copilot stream', 'copilot hooks', 'qwen hooks'];
const SHOWS_RETRIES = ['copilot stream', 'copilot hooks', 'copilot otlp', 'qwen otlp'];
/** This capture has no `PostToolBatch` hook, which alone tells of the two calls that never ran. */
const QWEN_HOOKS = { toolCalls: 9, failed: 1, declined: 0 };

const LACKS_BY_SIGNAL = {
  logs: { retries: null, outcome: 'unknown' },
  // A call whose input is invalid has no span.
  traces: { toolCalls: 10, failedToolCalls: 1 },
};

function expectedOf(place, truth) {
  const { input, output, cacheRead } = truth.tokens.all;
  const tokens = { inputTokens: input, outputTokens: output, cacheReadTokens: cacheRead };
  return {
    ...summaryCounts(place === 'qwen hooks' ? QWEN_HOOKS : truth.all),
    agents: 2,
    turns: 1,
    loopCount: 0,
    outcome: 'succeeded',
    retries: SHOWS_RETRIES.includes(place) ? truth.retries : null,
    usage: LACKS_TOKENS.includes(place) ? null : tokens,
  };
}

describeNeeding(['../shared'], 'real runs of Copilot CLI and Qwen Code', () => {
  const places = ['copilot', 'qwen'].flatMap((agent) => {
    return ['stream', 'hooks', 'session', 'otlp'].map((route) => [agent, route]);
  });

  test.each(places)("%s's %s gives the truth, live and saved", async (agent, route) => {
    const [capture] = capturesOf(agent);
    const expected = expectedOf(`${agent} ${route}`, capture.truth);
    const entries = routesOf(agent, capture)[route];
    const live = await recordEntries(entries, entries[0].atMs - 10_000);
    expect(live).toMatchObject({ ...expected, openCount: 0 });
    if (route === 'otlp') return;

    const [path] = capture.paths(new RegExp(`^${route}.*jsonl$`));
    const { summary, events, warnings } = await readFile(path);
    expect(summary).toMatchObject(expected);
    expect([...warnings, ...leakedCanaries(capture, events)]).toEqual([]);
  });

  test.each(['traces', 'logs'])("Qwen Code's %s alone give all that they hold", async (signal) => {
    const [capture] = capturesOf('qwen');
    const requests = capture.paths(new RegExp(signal)).map((path) => readFileSync(path, 'utf8'));
    const { summary } = await read(requests.join('\n'));
    const lacks = LACKS_BY_SIGNAL[signal];
    expect(summary).toMatchObject({ ...expectedOf('qwen otlp', capture.truth), ...lacks });
  });
});
