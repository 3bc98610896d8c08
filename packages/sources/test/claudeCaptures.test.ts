import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { readInputFile } from '@tidepet/intake/node';
import { summarise } from '@tidepet/runtime';
import { describeNeeding } from '@tidepet/test-support';
import {
  capturesOf,
  casesNamed,
  leakedCanaries,
  summaryCounts,
} from '@tidepet/test-support/captures';
import { read, sources } from './read.js';

async function readFile(path) {
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  const { events } = await readInputFile({ path, sources, onWarning });
  return { events: [...(events as Iterable<unknown>)], warnings, summary: await summarise(events) };
}

function expectTruth(capture, { events, warnings, summary }) {
  const { scenario, truth } = capture;
  const expected = { scenario, ...summaryCounts(truth.all), agents: truth.subagents + 1 };
  expect({ scenario, warnings, ...summary }).toMatchObject({ ...expected, warnings: [] });
  expect(leakedCanaries(capture, events)).toEqual([]);
}

const transcriptOf = (capture) => capture.paths(/^session\/[^/]+\/[^/]+\.jsonl$/)[0];

describeNeeding(['../shared'], 'real runs of Claude Code', () => {
  test('each transcript gives the truth', async () => {
    const captures = capturesOf('claude');
    expect(captures.length).toBeGreaterThan(0);
    for (const capture of captures) expectTruth(capture, await readFile(transcriptOf(capture)));
  });

  test('each stream gives the truth', async () => {
    for (const capture of capturesOf('claude').filter(({ scenario }) => scenario !== 'tui')) {
      const streams = capture.paths(/^stream\d*\.jsonl$/).map((path) => readFileSync(path));
      expectTruth(capture, await read(Buffer.concat(streams)));
    }
  });

  test('an approval and a refusal are waits, and a call that Esc stopped was running', async () => {
    const capture = capturesOf('claude').find(({ scenario }) => scenario === 'tui');
    const { summary } = await readFile(transcriptOf(capture));
    expect(summary.waits.map((wait) => wait.durationMs)).toEqual([5476, 5010]);
    expect(summary.activeMs.code).toBe(5550 + 4503);
  });

  test('each case gives its values', async () => {
    const cases = casesNamed(/^(?!codex)/);
    expect(cases.length).toBeGreaterThan(0);
    for (const { name, path, expected } of cases) {
      expect({ name, ...(await readFile(path)).summary }).toMatchObject({ name, ...expected });
    }
  });
});
