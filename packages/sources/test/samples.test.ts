import { expect, test } from '@jest/globals';
import { decodePetJSONL, isGapBucket } from '@tidepet/core';
import { readInputFile } from '@tidepet/intake/node';
import { summarise } from '@tidepet/runtime';
import { describeNeeding, readShared, readSharedJson, sharedPath } from '@tidepet/test-support';
import { read, sources } from './read.js';

describeNeeding(['../shared'], 'real agents', () => {
  test('each sample gives its facts, and keeps its secrets', async () => {
    const samples = Object.entries(readSharedJson('samples/facts.json'));
    expect(samples.length).toBeGreaterThan(0);
    for (const [name, facts] of samples) {
      const { format, toolCalls, failedToolCalls, declinedToolCalls = 0 } = facts;
      const { firstTimestamp: startedAt, lastTimestamp } = facts;
      const durationMs = startedAt && Date.parse(lastTimestamp) - Date.parse(startedAt);
      const warnings = [];
      const onWarning = (warning) => warnings.push(warning);
      const path = sharedPath('samples', name);
      const { events } = await readInputFile({ path, sources, onWarning });
      const counts = { format, toolCalls, failedToolCalls, declinedToolCalls };
      const expected = { name, ...counts, startedAt, durationMs, warnings: [] };
      expect({ name, warnings, ...(await summarise(events)) }).toMatchObject(expected);
      const log = JSON.stringify([...(events as Iterable<unknown>)]);
      expect(facts.privateStrings.filter((secret) => log.includes(secret))).toEqual([]);
    }
  });

  test.each(['dense', 'overlap', 'tour', 'unordered'])(
    'the %s events import as their tape, but for the agent ids',
    async (name) => {
      const anonymous = (bucket) => ({ ...bucket, agentIds: bucket.agentIds.length });
      const bucketsOf = ({ events }) => events.flatMap((event) => event.bucket ?? []);
      const tapeText = readShared(`reference/events/${name}.tape.jsonl`);
      const tape = decodePetJSONL(tapeText).filter((bucket) => !isGapBucket(bucket));
      const imported = await read(readShared(`reference/events/${name}.events.jsonl`));
      expect(bucketsOf(imported).map(anonymous)).toEqual(tape.map(anonymous));
      expect(bucketsOf(await read(tapeText))).toEqual(tape);
    },
  );
});
