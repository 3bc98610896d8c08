import { describe, expect, test } from '@jest/globals';
import { sourceOf } from '@tidepet/intake';
import { SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { sourceContract } from '@tidepet/testing';
import { toolWork } from '../src/kit/index.js';
import { sources } from './read.js';

describe.each(sources.map((source) => [source.name, source] as const))('%s', (name, source) => {
  const records = SAMPLE_RUNS[name.replace('protobuf', 'json')];
  const sample = { records, toolCalls: 3, failedToolCalls: 1, privateStrings: ['PRIVATE'] };
  for (const { name: rule, run } of sourceContract(source, sample)) test(rule, run);

  test("is given no other format's records", () => {
    const others = Object.entries(SAMPLE_RUNS).filter(([format]) => format !== name);
    const claimed = others.flatMap(([format, run]) => {
      const owner = sources.find((other) => other.name === format);
      return run.filter(
        (record) => sourceOf([source, owner], record) === source && !owner.keeps?.(record),
      );
    });
    expect(claimed).toEqual([]);
  });
});

test('the contract fails a source that shows private names', async () => {
  const name = 'mcp__PRIVATE__lookup';
  const leaky = { ...sources[0], builtInTools: [name] };
  const records = SAMPLE_RUNS[leaky.name];
  const sample = { records, toolCalls: 3, failedToolCalls: 1, privateStrings: [name] };
  const runs = sourceContract(leaky, sample).map(({ run }) => run());
  await expect(Promise.all(runs)).rejects.toThrow(`${name} is in the log`);
});

test.each([
  ['Read', 'filesystem'],
  ['WebSearch', 'network'],
  ['TaskCreate', 'orchestration'],
  ['run_shell_command', 'code'],
  ['coverage', 'code'],
  ['storage', 'tool'],
  ['rag_lookup', 'memory'],
  ['request_approval', 'human'],
  ['askTheUser', 'human'],
  ['get_task', 'tool'],
  ['mcp__playwright__browser_click', 'browser'],
  ['parseHTTPResponse', 'network'],
  ['constructor', 'tool'],
])('the tool %s is on the channel %s', (name, channel) => {
  expect(toolWork('id', name).channel).toBe(channel);
});
